#include "check.hpp"

void solve(const unsigned* records, unsigned* hashes, int n);

void check(Case& test) {
  constexpr int kWords = 32;
  const int n = test.size("n");
  const auto records = test.input("records", test.random<unsigned>(n * kWords, 0, 0xffffffff));
  const auto hashes = test.output<unsigned>("hashes", n);
  test.call(solve, records, hashes, n);

  std::vector<unsigned> expected(n);
  for (int i = 0; i < n * kWords; ++i) {
    unsigned& hash = expected[i / kWords];
    hash = (hash ^ records[i]) * 1000003;
  }
  test.expect(hashes, expected);
}
