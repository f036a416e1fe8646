#include "check.hpp"

void solve(const int* prices, int* totals, int receipts, int items);

void check(Case& test) {
  const int receipts = test.size("receipts");
  const int items = test.size("items");
  const auto prices =
      test.input("prices", test.random<int>(receipts * items, 1, 999)).columns(items);
  const auto totals = test.output<int>("totals", receipts);
  test.call(solve, prices, totals, receipts, items);

  std::vector<int> expected(receipts);
  for (int i = 0; i < receipts * items; ++i) expected[i / items] += prices[i];
  test.expect(totals, expected);
}
