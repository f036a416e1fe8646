#include "check.hpp"

void solve(const int* tickets, const int* draws, int* wins, int n, int draw_count);

void check(Case& test) {
  const int n = test.size("n");
  const int draw_count = test.size("draw_count");
  const auto tickets = test.input("tickets", test.random<int>(n, 0, 19));
  const auto draws = test.input("draws", test.random<int>(draw_count, 0, 19));
  const auto wins = test.output<int>("wins", n);
  test.call(solve, tickets, draws, wins, n, draw_count);

  std::vector<int> expected(n);
  for (int i = 0; i < n; ++i) {
    for (int d = 0; d < draw_count; ++d) expected[i] += draws[d] == tickets[i];
  }
  test.expect(wins, expected);
}
