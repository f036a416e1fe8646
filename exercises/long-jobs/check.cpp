#include "check.hpp"

void solve(const unsigned* keys, const int* rounds, unsigned* out, int n);

void check(Case& test) {
  const int n = test.size("n");
  const int long_percent = test.size("long_percent");
  std::vector<int> lengths = test.random<int>(n, 0, 8);
  for (int& length : lengths) {
    if (test.pick<int>(1, 100) <= long_percent) length = test.pick<int>(190, 210);
  }
  if (n > 1) lengths[n / 2] = 20;  // neither short nor long
  const auto keys = test.input("keys", test.random<unsigned>(n, 0, 0xffffffff));
  const auto rounds = test.input("rounds", lengths);
  const auto out = test.output<unsigned>("out", n);
  test.call(solve, keys, rounds, out, n);

  std::vector<unsigned> expected(n);
  for (int i = 0; i < n; ++i) {
    unsigned key = keys[i];
    for (int round = 0; round < rounds[i]; ++round) key = (key ^ (key >> 15)) * 2654435761U + round;
    expected[i] = key;
  }
  test.expect(out, expected);
}
