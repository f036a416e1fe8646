#include "check.hpp"

void solve(int* road, int* spare, int n, int steps);

void check(Case& test) {
  const int n = test.size("n");
  const int steps = test.size("steps");
  std::vector<int> cars = test.random<int>(n, 0, 1);
  cars[0] = 1;  // something must move, whatever the seed
  cars[1] = 0;
  const auto road = test.in_out("road", cars);
  const auto spare = test.in_out("spare", std::vector<int>(n));
  test.call(solve, road, spare, n, steps);

  for (int step = 0; step < steps; ++step) {
    std::vector<int> next(n);
    for (int i = 0; i < n; ++i) {
      const int ahead = (i + 1) % n;
      if (cars[i] == 1) next[cars[ahead] == 1 ? i : ahead] = 1;
    }
    cars = next;
  }
  test.expect(road, cars);
}
