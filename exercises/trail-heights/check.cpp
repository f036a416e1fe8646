#include "check.hpp"

void solve(int* heights, int n);

void check(Case& test) {
  const int n = test.size("n");
  const auto heights = test.in_out("heights", test.random<int>(n, 200, 900));
  test.call(solve, heights, n);

  std::vector<int> expected(n);
  for (int i = 0; i < n; ++i) expected[i] = heights[i] - heights[0];
  test.expect(heights, expected);
}
