#include "check.hpp"

void solve(int* temperatures, int* frost, int* winds, int* gales, int n);

void check(Case& test) {
  const int n = test.size("n");
  const auto temperatures = test.in_out("temperatures", test.random<int>(n, -4, 8));
  const auto winds = test.in_out("winds", test.random<int>(n, 28, 48));
  const auto frost = test.output<int>("frost", n);
  const auto gales = test.output<int>("gales", n);
  test.call(solve, temperatures, frost, winds, gales, n);

  std::vector<int> true_temperatures(n), true_winds(n), expected_frost(n), expected_gales(n);
  for (int i = 0; i < n; ++i) {
    true_temperatures[i] = temperatures[i] - 2;
    true_winds[i] = winds[i] - 5;
    expected_frost[i] = true_temperatures[i] < 0;
    expected_gales[i] = true_winds[i] >= 34;
  }
  test.expect(temperatures, true_temperatures);
  test.expect(winds, true_winds);
  test.expect(frost, expected_frost);
  test.expect(gales, expected_gales);
}
