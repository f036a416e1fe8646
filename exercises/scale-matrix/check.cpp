#include "check.hpp"

void solve(const int* row_starts, const int* columns, float* values, int rows, int entries,
           const float* row_scales, const float* column_scales);

void check(Case& test) {
  constexpr int kColumns = 6400;
  const int rows = test.size("rows");
  const int longest = test.size("longest");
  std::vector<int> lengths = test.random<int>(rows, -3, 6);  // none or fewer is an empty row
  lengths.front() = lengths.back() = 0;
  lengths[rows / 2] = longest;
  std::vector<int> starts(rows + 1);
  std::vector<int> places;
  for (int row = 0; row < rows; ++row) {
    const int first = test.pick<int>(0, kColumns - longest - 6);
    for (int k = 0; k < lengths[row]; ++k) places.push_back(first + k);
    starts[row + 1] = static_cast<int>(places.size());
  }
  const int entries = starts[rows];

  const auto row_starts = test.input("row_starts", starts);
  const auto columns = test.input("columns", places);
  const auto values = test.in_out("values", test.random<float>(entries, 1, 99));
  const auto row_scales = test.input("row_scales", test.random<float>(rows, 2, 9));
  const auto column_scales = test.input("column_scales", test.random<float>(kColumns, 2, 9));
  test.call(solve, row_starts, columns, values, rows, entries, row_scales, column_scales);

  std::vector<float> expected(entries);
  for (int row = 0; row < rows; ++row) {
    for (int entry = starts[row]; entry < starts[row + 1]; ++entry) {
      expected[entry] = values[entry] * row_scales[row] * column_scales[places[entry]];
    }
  }
  test.expect(values, expected, {0, 1e-5});
}
