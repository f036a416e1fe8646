#include "check.hpp"

void solve(const int* lots, const int* amounts, int n, int* highest, int* counts, int lot_count);

void check(Case& test) {
  const int n = test.size("n");
  const int lot_count = test.size("lot_count");
  const auto lots = test.input("lots", test.random<int>(n, 0, lot_count - 1));
  const auto amounts = test.input("amounts", test.random<int>(n, 1, 99999));
  const auto highest = test.output<int>("highest", lot_count);
  const auto counts = test.output<int>("counts", lot_count);
  test.call(solve, lots, amounts, n, highest, counts, lot_count);

  std::vector<int> expected_highest(lot_count);
  std::vector<int> expected_counts(lot_count);
  for (int i = 0; i < n; ++i) {
    if (amounts[i] > expected_highest[lots[i]]) expected_highest[lots[i]] = amounts[i];
    ++expected_counts[lots[i]];
  }
  test.expect(highest, expected_highest);
  test.expect(counts, expected_counts);
}
