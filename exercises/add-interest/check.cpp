#include "check.hpp"

void solve(int* cents, int percent, int n, int blocks, int threads);

void check(Case& test) {
  const int n = test.size("n");
  const int percent = test.pick<int>(2, 9);
  const auto cents = test.in_out("cents", test.random<int>(n, 100, 99999));
  test.call(solve, cents, percent, n, test.size("blocks"), test.size("threads"));

  std::vector<int> expected(n);
  for (int i = 0; i < n; ++i) expected[i] = cents[i] + cents[i] * percent / 100;
  test.expect(cents, expected);
}
