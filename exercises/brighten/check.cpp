#include "check.hpp"

void solve(unsigned char* pixels, int n, int amount);

void check(Case& test) {
  const int n = test.size("n");
  const auto pixels = test.in_out("pixels", test.random<unsigned char>(n, 0, 255));
  const int amount = test.pick<int>(20, 60);
  test.call(solve, pixels, n, amount);

  std::vector<unsigned char> expected(n);
  for (int i = 0; i < n; ++i) expected[i] = pixels[i] + amount > 255 ? 255 : pixels[i] + amount;
  test.expect(pixels, expected);
}
