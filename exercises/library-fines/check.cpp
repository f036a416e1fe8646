#include "check.hpp"

void solve(const int* days_late, int* fines, int n);

void check(Case& test) {
  const int n = test.size("n");
  const auto days_late = test.input("days_late", test.random<int>(n, 1, 50));
  const auto fines = test.output<int>("fines", n);
  test.call(solve, days_late, fines, n);

  std::vector<int> expected(n);
  for (int i = 0; i < n; ++i) expected[i] = days_late[i] * 15 < 500 ? days_late[i] * 15 : 500;
  test.expect(fines, expected);
}
