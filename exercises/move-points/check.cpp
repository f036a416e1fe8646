#include "check.hpp"

void solve(float* points, int n, float dx, float dy, float dz);

void check(Case& test) {
  const int n = test.size("n");
  const auto points = test.in_out("points", test.random<float>(3 * n, -100, 100)).columns(3);
  const float distances[3] = {test.pick<float>(1, 9), test.pick<float>(-9, -1),
                              test.pick<float>(10, 19)};
  test.call(solve, points, n, distances[0], distances[1], distances[2]);

  std::vector<float> expected(3 * n);
  for (int i = 0; i < 3 * n; ++i) expected[i] = points[i] + distances[i % 3];
  test.expect(points, expected);
}
