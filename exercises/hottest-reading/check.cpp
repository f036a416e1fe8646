#include "check.hpp"

void solve(const float* readings, int n, int* hottest);

void check(Case& test) {
  const int n = test.size("n");
  const int peaks = test.size("peaks");
  // A lone peak is below zero and at the very end. Tied ones are anywhere but at the start.
  const float peak = peaks == 1 ? test.pick<float>(-9, -1) : test.pick<float>(31, 39);
  std::vector<float> values = test.random<float>(n, -40, peak - 1);
  int first = n - 1;
  values[first] = peak;
  for (int i = 1; i < peaks; ++i) {
    const int place = test.pick<int>(n / 4, n - 1);
    values[place] = peak;
    if (place < first) first = place;
  }
  const auto readings = test.input("readings", values);
  const auto hottest = test.output<int>("hottest", 1);
  test.call(solve, readings, n, hottest);
  test.expect(hottest, std::vector<int>{first});
}
