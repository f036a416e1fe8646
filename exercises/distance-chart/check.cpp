#include "check.hpp"

void solve(const int* towns, const int* stations, int* chart, int rows, int columns);

void check(Case& test) {
  const int rows = test.size("rows");
  const int columns = test.size("columns");
  const auto towns = test.input("towns", test.random<int>(rows, 0, 900));
  const auto stations = test.input("stations", test.random<int>(columns, 0, 900));
  const auto chart = test.output<int>("chart", rows * columns).columns(columns);
  test.call(solve, towns, stations, chart, rows, columns);

  std::vector<int> expected(rows * columns);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const int ahead = towns[row] - stations[column];
      expected[row * columns + column] = ahead < 0 ? -ahead : ahead;
    }
  }
  test.expect(chart, expected);
}
