#include "check.hpp"

void solve(const int* owners, unsigned* map, int n);

void check(Case& test) {
  const int n = test.size("n");
  const int words = (n + 31) / 32;
  std::vector<int> bookings(n);
  for (int& owner : bookings) owner = test.pick<int>(0, 1) * test.pick<int>(1, 9999);
  const auto owners = test.input("owners", bookings);
  const auto map = test.output<unsigned>("map", words);
  test.call(solve, owners, map, n);

  std::vector<unsigned> expected(words);
  for (int seat = 0; seat < n; ++seat) {
    if (owners[seat] == 0) expected[seat / 32] |= 1U << (seat % 32);
  }
  test.expect(map, expected);
}
