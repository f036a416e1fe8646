#include "check.hpp"

void solve(const float* scores, const int* labels, float* losses, int rows, int length);

void check(Case& test) {
  const int rows = test.size("rows");
  const int length = test.size("length");
  // Each row has a level of its own, at which a plain power would overflow or vanish.
  std::vector<float> values = test.random<float>(rows * length, -4, 4);
  for (int row = 0; row < rows; ++row) {
    const float level = test.pick<float>(150, 400) * (row % 2 == 0 ? 1 : -1);
    for (int i = 0; i < length; ++i) values[row * length + i] += level;
    // In some, one score towers over the rest, so that only the largest is a safe shift.
    if (row % 3 == 2) values[row * length + test.pick<int>(1, length - 1)] += 150;
  }
  const auto scores = test.input("scores", values);
  const auto labels = test.input("labels", test.random<int>(rows, 0, length - 1));
  const auto losses = test.output<float>("losses", rows);
  test.call(solve, scores, labels, losses, rows, length);

  // A double has room for these powers, so no shift is needed here.
  std::vector<float> expected(rows);
  for (int row = 0; row < rows; ++row) {
    double sum = 0;
    for (int i = 0; i < length; ++i) sum += __builtin_exp(values[row * length + i]);
    expected[row] = __builtin_log(sum) - values[row * length + labels[row]];
  }
  test.expect(losses, expected, {2e-4, 1e-6});
}
