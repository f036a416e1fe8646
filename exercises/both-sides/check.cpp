#include "check.hpp"

void solve(const int* page_words, int* sheet_words, int pages);

void check(Case& test) {
  const int pages = test.size("pages");
  const int sheets = (pages + 1) / 2;
  const auto page_words = test.input("page_words", test.random<int>(pages, 1, 400));
  const auto sheet_words = test.output<int>("sheet_words", sheets);
  test.call(solve, page_words, sheet_words, pages);

  std::vector<int> expected(sheets);
  for (int page = 0; page < pages; ++page) expected[page / 2] += page_words[page];
  test.expect(sheet_words, expected);
}
