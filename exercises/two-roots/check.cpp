#include "check.hpp"

void solve(const float* sizes, float* sides, int n);

void check(Case& test) {
  const int n = test.size("n");
  // The sides are drawn first, so that the answer is known without taking a root.
  const std::vector<float> expected = test.random<float>(n, 1, 9);
  std::vector<float> powers(n);
  for (int i = 0; i < n; ++i) {
    const float side = expected[i];
    powers[i] = i % 2 == 0 ? side * side : side * side * side;
  }
  const auto sizes = test.input("sizes", powers);
  const auto sides = test.output<float>("sides", n);
  test.call(solve, sizes, sides, n);
  test.expect(sides, expected, {0, 1e-5});
}
