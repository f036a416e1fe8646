#include "check.hpp"

void solve(const int* a, const int* b, int* out, int n);

void check(Case& test) {
  const int n = test.size("n");
  const auto a = test.input("a", test.random<int>(n, -30000, 30000));
  const auto b = test.input("b", test.random<int>(n, -30000, 30000));
  const auto out = test.output<int>("out", n);
  test.call(solve, a, b, out, n);

  std::vector<int> expected(n);
  int previous = 0;
  for (int i = 0, weight = 1, j = n - 1; i < n; ++i, ++weight, --j) {
    expected[i] = ((previous + a[i]) / 2 * (n - weight) + b[j] * weight) / n;
    previous = a[i];
  }
  test.expect(out, expected);
}
