#include "check.hpp"

void solve(int factor, int* table, int n);

void check(Case& test) {
  const int n = test.size("n");
  const int factor = test.size("factor");
  const auto table = test.output<int>("table", n);
  test.call(solve, factor, table, n);

  std::vector<int> expected(n);
  for (int i = 0; i < n; ++i) expected[i] = (i + 1) * factor;
  test.expect(table, expected);
}
