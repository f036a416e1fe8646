#include "check.hpp"

void solve(const int* readings, int* frost_days, int* ice_days, int days);

void check(Case& test) {
  constexpr int kHours = 24;
  const int days = test.size("days");
  std::vector<int> temperatures(kHours * days), expected_frost(days), expected_ice(days);
  for (int day = 0; day < days; ++day) {
    // Mild days, icy days, and days that a single hour, any hour, keeps from being either.
    const bool cold = day % 2 == 1;
    const int odd_hour = day % 4 < 2 ? -1 : test.pick<int>(0, kHours - 1);
    for (int hour = 0; hour < kHours; ++hour) {
      const bool freezing = cold != (hour == odd_hour);
      temperatures[hour * days + day] = freezing ? test.pick<int>(-9, -1) : test.pick<int>(0, 9);
    }
    expected_frost[day] = cold || odd_hour >= 0;
    expected_ice[day] = cold && odd_hour < 0;
  }

  const auto readings = test.input("readings", temperatures).columns(days);
  const auto frost_days = test.output<int>("frost_days", days);
  const auto ice_days = test.output<int>("ice_days", days);
  test.call(solve, readings, frost_days, ice_days, days);
  test.expect(frost_days, expected_frost);
  test.expect(ice_days, expected_ice);
}
