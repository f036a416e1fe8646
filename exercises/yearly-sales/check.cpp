#include "check.hpp"

void solve(const int* sales, int* totals, int months, int shops);

void check(Case& test) {
  const int months = test.size("months");
  const int shops = test.size("shops");
  const auto sales =
      test.input("sales", test.random<int>(months * shops, 1, 500), Memory::kHost).columns(shops);
  const auto totals = test.output<int>("totals", shops, Memory::kHost);
  test.call(solve, sales, totals, months, shops);

  std::vector<int> expected(shops);
  for (int i = 0; i < months * shops; ++i) expected[i % shops] += sales[i];
  test.expect(totals, expected);
}
