#include <climits>

#include "check.hpp"

void solve(const int* xs, const int* ys, int n, int* box);

void check(Case& test) {
  const int n = test.size("n");
  // One axis is all below zero and the other all above it, so that no bound may start from zero.
  std::vector<int> negative = test.random<int>(n, -900000, -1000);
  const std::vector<int> positive = test.random<int>(n, 1000, 900000);
  negative.back() = -test.pick<int>(1, 999);  // the last point must count too
  const auto xs = test.input("xs", n % 2 == 0 ? positive : negative);
  const auto ys = test.input("ys", n % 2 == 0 ? negative : positive);
  std::vector<int> expected = {INT_MAX, INT_MIN, INT_MAX, INT_MIN};
  const auto box = test.in_out("box", expected);
  test.call(solve, xs, ys, n, box);

  for (int i = 0; i < n; ++i) {
    if (xs[i] < expected[0]) expected[0] = xs[i];
    if (xs[i] > expected[1]) expected[1] = xs[i];
    if (ys[i] < expected[2]) expected[2] = ys[i];
    if (ys[i] > expected[3]) expected[3] = ys[i];
  }
  test.expect(box, expected);
}
