#include "check.hpp"

void solve(int* grains, int* spare, int width, int height, int steps);

// Each cell hands its grains out, as the rule is stated.
static std::vector<int> topple(const std::vector<int>& before, int width, int height) {
  std::vector<int> after = before;
  for (int i = 0; i < width * height; ++i) {
    if (before[i] < 4) continue;
    after[i] -= 4;
    if (i % width > 0) ++after[i - 1];
    if (i % width < width - 1) ++after[i + 1];
    if (i / width > 0) ++after[i - width];
    if (i / width < height - 1) ++after[i + width];
  }
  return after;
}

void check(Case& test) {
  const int width = test.size("width");
  const int height = test.size("height");
  const int steps = test.size("steps");
  std::vector<int> table = test.random<int>(width * height, 0, 7);
  table.back() = test.pick<int>(20, 29);  // topples in every step
  const auto grains = test.in_out("grains", table).columns(width);
  const auto spare = test.in_out("spare", test.random<int>(width * height, 100, 999));
  test.call(solve, grains, spare, width, height, steps);

  for (int step = 0; step < steps; ++step) table = topple(table, width, height);
  test.expect(grains, table);
}
