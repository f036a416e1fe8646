#include "check.hpp"

void solve(int* film, int* device_film, int n);

void check(Case& test) {
  const int n = test.size("n");
  const auto film = test.in_out("film", test.random<int>(n, 0, 255), Memory::kPinned);
  const auto device_film = test.in_out("device_film", test.random<int>(n, 1000, 9999));
  test.call(solve, film, device_film, n);

  std::vector<int> expected(n);
  for (int i = 0; i < n; ++i) expected[i] = 255 - film[i];
  test.expect(film, expected);
}
