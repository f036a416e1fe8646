#include "check.hpp"

void solve(const float* celsius, float* fahrenheit, int n);

void check(Case& test) {
  const int n = test.size("n");
  const auto celsius = test.input("celsius", test.random<float>(n, -40, 45));
  const auto fahrenheit = test.output<float>("fahrenheit", n);
  test.call(solve, celsius, fahrenheit, n);

  std::vector<float> expected(n);
  for (int i = 0; i < n; ++i) expected[i] = static_cast<float>(celsius[i] * 1.8 + 32);
  test.expect(fahrenheit, expected, {1e-4, 1e-6});
}
