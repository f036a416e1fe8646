#include "check.hpp"

void solve(int hours, int minutes, int seconds, int* total);

void check(Case& test) {
  const int hours = test.size("hours");
  const int minutes = test.size("minutes");
  const int seconds = test.size("seconds");
  const auto total = test.output<int>("total", 1);
  test.call(solve, hours, minutes, seconds, total);
  test.expect(total, std::vector<int>{hours * 3600 + minutes * 60 + seconds});
}
