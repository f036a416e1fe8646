#include "check.hpp"

void solve(const unsigned* picture, unsigned* mirrored, int width, int height);

void check(Case& test) {
  const int width = test.size("width");
  const int height = test.size("height");
  const auto picture = test.input("picture", test.random<unsigned>(width * height, 0, 999));
  const auto mirrored = test.output<unsigned>("mirrored", width * height).columns(width);
  test.call(solve, picture, mirrored, width, height);

  std::vector<unsigned> expected;
  for (int row = 0; row < height; ++row) {
    for (int column = width - 1; column >= 0; --column) {
      expected.push_back(picture[row * width + column]);
    }
  }
  test.expect(mirrored, expected);
}
