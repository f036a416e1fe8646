#include <climits>

#include "check.hpp"

struct Point {
  int x, y;
};

void solve(const Point* houses, int n, const Point* stations, int m, int* nearest);

static std::vector<Point> scatter(Case& test, int count) {
  std::vector<Point> points(count);
  for (Point& point : points) point = {test.pick<int>(-9000, 9000), test.pick<int>(-9000, 9000)};
  return points;
}

void check(Case& test) {
  const int n = test.size("n");
  const int m = test.size("m");
  std::vector<Point> town = scatter(test, n);
  town.back() = {1, 2};  // next door to a station made of zeros
  const auto houses = test.input("houses", town);
  const auto stations = test.input("stations", scatter(test, m));
  const auto nearest = test.output<int>("nearest", n);
  test.call(solve, houses, n, stations, m, nearest);

  std::vector<int> expected(n, INT_MAX);
  for (int i = 0; i < n; ++i) {
    for (int k = 0; k < m; ++k) {
      const int dx = houses[i].x - stations[k].x;
      const int dy = houses[i].y - stations[k].y;
      if (dx * dx + dy * dy < expected[i]) expected[i] = dx * dx + dy * dy;
    }
  }
  test.expect(nearest, expected);
}
