#include "check.hpp"

void solve(const int* rain, int* totals, int days);

void check(Case& test) {
  constexpr int kWeek = 7;
  const int days = test.size("days");
  const int weeks = days - kWeek + 1;
  const auto rain = test.input("rain", test.random<int>(days, 1, 40));
  const auto totals = test.output<int>("totals", weeks);
  test.call(solve, rain, totals, days);

  std::vector<int> expected(weeks);
  for (int i = 0; i < weeks; ++i) {
    for (int d = 0; d < kWeek; ++d) expected[i] += rain[i + d];
  }
  test.expect(totals, expected);
}
