#include "check.hpp"

struct __nv_bfloat16;

void solve(const __nv_bfloat16* readings, int n, float* sums);

void check(Case& test) {
  constexpr int kSensors = 16;
  const int n = test.size("n");
  // Small whole numbers are exact in bf16, and their sums are exact as floats in any order.
  const std::vector<int> values = test.random<int>(n * kSensors, -20, 20);
  std::vector<std::uint16_t> bits(n * kSensors);
  for (int i = 0; i < n * kSensors; ++i) {
    bits[i] = __builtin_bit_cast(std::uint32_t, static_cast<float>(values[i])) >> 16;
  }
  const auto readings = test.input("readings", bits);
  const auto sums = test.output<float>("sums", kSensors * kSensors).columns(kSensors);
  test.call(solve, readings, n, sums);

  std::vector<float> expected(kSensors * kSensors);
  for (int first = 0; first < n * kSensors; first += kSensors) {
    for (int pair = 0; pair < kSensors * kSensors; ++pair) {
      expected[pair] += values[first + pair / kSensors] * values[first + pair % kSensors];
    }
  }
  test.expect(sums, expected);
}
