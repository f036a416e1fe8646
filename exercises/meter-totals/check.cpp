#include "check.hpp"

void solve(const int* used, int days, int n, int* totals, int* peaks);

void check(Case& test) {
  const int days = test.size("days");
  const int n = test.size("n");
  std::vector<int> readings = test.random<int>(days * n, -20, 90);
  for (int day = 0; day < days; ++day) readings[day * n + n / 2] -= 100;  // always below zero
  const auto used = test.input("used", readings).columns(n);
  const auto totals = test.output<int>("totals", n);
  const auto peaks = test.output<int>("peaks", n);
  test.call(solve, used, days, n, totals, peaks);

  std::vector<int> sums(n);
  std::vector<int> highest(readings.begin(), readings.begin() + n);
  for (int i = 0; i < days * n; ++i) {
    sums[i % n] += used[i];
    if (used[i] > highest[i % n]) highest[i % n] = used[i];
  }
  test.expect(totals, sums);
  test.expect(peaks, highest);
}
