#include "check.hpp"

void solve(const float* amounts, float* angles, int pies);

void check(Case& test) {
  constexpr int kSlices = 8;
  const int pies = test.size("pies");
  const int n = pies * kSlices;
  const auto amounts = test.input("amounts", test.random<float>(n, 1, 100));
  const auto angles = test.output<float>("angles", n).columns(kSlices);
  test.call(solve, amounts, angles, pies);

  std::vector<float> totals(pies);
  for (int i = 0; i < n; ++i) totals[i / kSlices] += amounts[i];
  std::vector<float> expected(n);
  for (int i = 0; i < n; ++i) expected[i] = 360 * amounts[i] / totals[i / kSlices];
  test.expect(angles, expected, {0, 1e-5});
}
