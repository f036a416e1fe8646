#include "check.hpp"

void solve(const short* voice, const short* music, short* mix, int n);

void check(Case& test) {
  const int n = test.size("n");
  const auto voice = test.input("voice", test.random<short>(n, -30000, 30000), Memory::kHost);
  const auto music = test.input("music", test.random<short>(n, -30000, 30000), Memory::kHost);
  const auto mix = test.output<short>("mix", n, Memory::kHost);
  test.call(solve, voice, music, mix, n);

  std::vector<short> expected(n);
  for (int i = 0; i < n; ++i) expected[i] = static_cast<short>((voice[i] + music[i]) / 2);
  test.expect(mix, expected);
}
