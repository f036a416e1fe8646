#include "check.hpp"

void solve(const int* levels, int* records, int n);

void check(Case& test) {
  const int n = test.size("n");
  // The river rises from below the mark, so that records fall all along, within tiles and across.
  std::vector<int> river = test.random<int>(n, -3000, -2800);
  for (int day = 0; day < n; ++day) river[day] += day;
  // One flood stands for a quarter of the days.
  river[n / 5] += n / 4 + 200;
  const auto levels = test.input("levels", river);
  const auto records = test.output<int>("records", n);
  test.call(solve, levels, records, n);

  for (int day = 1; day < n; ++day) {
    if (river[day] < river[day - 1]) river[day] = river[day - 1];
  }
  test.expect(records, river);
}
