#include "check.hpp"

void solve(const int* basket, const int* price_lists, int* prices, int n, int shops);

void check(Case& test) {
  constexpr int kProducts = 16;
  const int n = test.size("n");
  const int shops = test.size("shops");
  const auto basket = test.input("basket", test.random<int>(n, 0, kProducts - 1));
  const auto price_lists =
      test.input("price_lists", test.random<int>(shops * kProducts, 10, 999), Memory::kHost);
  const auto prices = test.output<int>("prices", shops * n).columns(n);
  test.call(solve, basket, price_lists, prices, n, shops);

  std::vector<int> expected(shops * n);
  for (int shop = 0; shop < shops; ++shop) {
    for (int i = 0; i < n; ++i) expected[shop * n + i] = price_lists[shop * kProducts + basket[i]];
  }
  test.expect(prices, expected);
}
