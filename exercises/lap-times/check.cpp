#include "check.hpp"

void solve(int* times, int runners, int laps);

void check(Case& test) {
  const int runners = test.size("runners");
  const int laps = test.size("laps");
  const std::vector<int> expected = test.random<int>(runners * laps, 60, 99);
  std::vector<int> clock = expected;
  for (int i = 0; i < runners * laps; ++i) {
    if (i % laps != 0) clock[i] += clock[i - 1];
  }

  const auto times = test.in_out("times", clock).columns(laps);
  test.call(solve, times, runners, laps);
  test.expect(times, expected);
}
