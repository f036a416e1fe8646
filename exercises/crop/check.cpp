#include "check.hpp"

void solve(const int* photo, int photo_width, int left, int top, int* cutout, int width,
           int height);

void check(Case& test) {
  const int photo_width = test.size("photo_width");
  const int left = test.size("left");
  const int top = test.size("top");
  const int width = test.size("width");
  const int height = test.size("height");
  const auto pixels = test.random<int>(photo_width * (top + height), 0, 999);
  const auto photo = test.input("photo", pixels).columns(photo_width);
  const auto cutout = test.output<int>("cutout", width * height).columns(width);
  test.call(solve, photo, photo_width, left, top, cutout, width, height);

  std::vector<int> expected(width * height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      expected[y * width + x] = photo[(top + y) * photo_width + left + x];
    }
  }
  test.expect(cutout, expected);
}
