#include "check.hpp"

void solve(const float* price, float* change, int n);

void check(Case& test) {
  const int n = test.size("n");
  const auto price = test.input("price", test.random<float>(n, 10, 99));
  const auto change = test.output<float>("change", n - 1);
  test.call(solve, price, change, n);

  std::vector<float> expected(n - 1);
  for (int i = 0; i < n - 1; ++i) expected[i] = price[i + 1] - price[i];
  test.expect(change, expected);
}
