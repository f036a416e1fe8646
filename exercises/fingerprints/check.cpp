#include "check.hpp"

void solve(const unsigned* a, int m, const unsigned* b, int n, int* differences);

void check(Case& test) {
  constexpr int kWords = 32;
  const int m = test.size("m");
  const int n = test.size("n");
  const auto a = test.input("a", test.random<unsigned>(m * kWords, 0, 0xffffffff));
  const auto b = test.input("b", test.random<unsigned>(n * kWords, 0, 0xffffffff));
  const auto differences = test.output<int>("differences", m * n).columns(n);
  test.call(solve, a, m, b, n, differences);

  std::vector<int> expected(m * n);
  for (int pair = 0; pair < m * n; ++pair) {
    for (int k = 0; k < kWords; ++k) {
      expected[pair] += __builtin_popcount(a[pair / n * kWords + k] ^ b[pair % n * kWords + k]);
    }
  }
  test.expect(differences, expected);
}
