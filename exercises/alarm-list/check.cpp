#include "check.hpp"

void solve(const int* pressures, int n, int limit, int* list, int room, int* count);

void check(Case& test) {
  constexpr int kUntouched = -1;
  const int n = test.size("n");
  const int limit = test.size("limit");
  const int room = test.size("room");
  const auto pressures = test.input("pressures", test.random<int>(n, 0, 9));
  const auto list = test.in_out("list", std::vector<int>(room, kUntouched));
  const auto count = test.output<int>("count", 1);
  test.call(solve, pressures, n, limit, list, room, count);

  int alarms = 0;
  for (int i = 0; i < n; ++i) alarms += pressures[i] > limit;
  test.expect(count, std::vector<int>{alarms});

  const std::vector<int> got = test.read(list);
  std::vector<int> times_listed(n);
  for (int slot = 0; slot < room; ++slot) {
    const int sensor = got[slot];
    if (slot >= alarms) {
      if (sensor == kUntouched) continue;
      test.fail("list[%d] was written, but there are only %d alarms", slot, alarms);
    }
    if (sensor == kUntouched) {
      test.fail("list[%d] was never written, but there are %d alarms", slot, alarms);
    }
    if (sensor < 0 || sensor >= n || pressures[sensor] <= limit) {
      test.fail("list[%d] is %d, which is not the index of a sensor with an alarm", slot, sensor);
    }
    if (++times_listed[sensor] > 1) test.fail("sensor %d is in the list twice", sensor);
  }
}
