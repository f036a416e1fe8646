#include "check.hpp"

void solve(const unsigned char* picture, int width, int height, int pitch, unsigned char* small);

void check(Case& test) {
  const int width = test.size("width");
  const int height = test.size("height");
  const int pitch = (3 * width + 31) / 32 * 32;
  const int row_bytes = (width + 1) / 2 * 3;
  const int bytes = (height + 1) / 2 * row_bytes;
  const auto picture = test.input("picture", test.random<unsigned char>(height * pitch, 0, 255));
  const auto small = test.output<unsigned char>("small", bytes).columns(row_bytes);
  test.call(solve, picture, width, height, pitch, small);

  const auto at = [&](int x, int y, int colour) {
    return picture[(y < height ? y : y - 1) * pitch + 3 * (x < width ? x : x - 1) + colour];
  };
  std::vector<unsigned char> expected(bytes);
  for (int i = 0; i < bytes; ++i) {
    const int x = i % row_bytes / 3 * 2;
    const int y = i / row_bytes * 2;
    const int c = i % 3;
    expected[i] = (at(x, y, c) + at(x + 1, y, c) + at(x, y + 1, c) + at(x + 1, y + 1, c)) / 4;
  }
  test.expect(small, expected);
}
