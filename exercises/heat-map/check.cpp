#include "check.hpp"

void solve(const int* xs, const int* ys, int n, int* counts);

void check(Case& test) {
  constexpr int kColumns = 40;
  constexpr int kBins = 25 * kColumns;
  const int n = test.size("n");
  std::vector<int> across = test.random<int>(n, 0, 639);
  std::vector<int> down = test.random<int>(n, 0, 399);
  // A third of the clicks are on the button in the bottom right corner.
  for (int i = 0; i < n; i += 3) {
    across[i] = test.pick<int>(600, 639);
    down[i] = test.pick<int>(384, 399);
  }
  const auto xs = test.input("xs", across);
  const auto ys = test.input("ys", down);
  const auto counts = test.output<int>("counts", kBins).columns(kColumns);
  test.call(solve, xs, ys, n, counts);

  std::vector<int> expected(kBins);
  for (int i = 0; i < n; ++i) ++expected[ys[i] / 16 * kColumns + xs[i] / 16];
  test.expect(counts, expected);
}
