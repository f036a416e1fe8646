#include "check.hpp"

void solve(const int* letters, int* commonest, int n, int length);

void check(Case& test) {
  constexpr int kLetters = 26;
  const int n = test.size("n");
  const int length = test.size("length");
  std::vector<int> text = test.random<int>(n * length, 0, kLetters - 1);
  // The first message is nearly all one letter, whose count may not fit in a byte.
  for (int k = 0; k < length; ++k) text[k * n] = k % 8 == 7 ? 0 : kLetters - 1;
  const auto letters = test.input("letters", text);
  const auto commonest = test.output<int>("commonest", n);
  test.call(solve, letters, commonest, n, length);

  std::vector<int> expected(n);
  for (int message = 0; message < n; ++message) {
    int counts[kLetters] = {};
    for (int k = 0; k < length; ++k) ++counts[text[k * n + message]];
    for (int letter = 1; letter < kLetters; ++letter) {
      if (counts[letter] > counts[expected[message]]) expected[message] = letter;
    }
  }
  test.expect(commonest, expected);
}
