#include "check.hpp"

void solve(const float* sound, const float* taps, float* out, int n);

void check(Case& test) {
  constexpr int kTaps = 24;
  const int n = test.size("n");
  const auto sound = test.input("sound", test.random<float>(n, -1, 1));
  const auto taps = test.input("taps", test.random<float>(kTaps, 0.1F, 1));
  const auto out = test.output<float>("out", n);
  test.call(solve, sound, taps, out, n);

  std::vector<float> expected(n);
  for (int i = 0; i < n; ++i) {
    for (int k = 0; k < kTaps && k <= i; ++k) expected[i] += taps[k] * sound[i - k];
  }
  test.expect(out, expected, {1e-4, 0});
}
