#include "check.hpp"

void solve(const int* east, int n_east, const int* west, int n_west, const int* places,
           int* players, int n);

// Both servers cover the same few scores, so that most players tie with some of each.
static std::vector<int> falling_scores(Case& test, int count, int distinct) {
  std::vector<int> players_with(distinct);
  for (const int score : test.random<int>(count, 0, distinct - 1)) ++players_with[score];
  std::vector<int> scores;
  for (int score = distinct - 1; score >= 0; --score) {
    scores.insert(scores.end(), players_with[score], score);
  }
  return scores;
}

void check(Case& test) {
  const int n_east = test.size("n_east");
  const int n_west = test.size("n_west");
  const int n = test.size("n");
  const int total = n_east + n_west;
  const auto east = test.input("east", falling_scores(test, n_east, total / 5 + 1));
  const auto west = test.input("west", falling_scores(test, n_west, total / 5 + 1));
  // A small board is asked for every place, and a large one for some, with the last among them.
  std::vector<int> asked(n);
  for (int i = 0; i < n; ++i) asked[i] = n == total ? i : test.pick<int>(0, total - 1);
  asked.back() = total - 1;
  const auto places = test.input("places", asked);
  const auto players = test.output<int>("players", n);
  test.call(solve, east, n_east, west, n_west, places, players, n);

  std::vector<int> board(total);
  for (int i = 0, j = 0; i + j < total;) {
    int& player = board[i + j];
    player = j == n_west || (i < n_east && east[i] >= west[j]) ? i++ : n_east + j++;
  }
  std::vector<int> expected(n);
  for (int i = 0; i < n; ++i) expected[i] = board[asked[i]];
  test.expect(players, expected);
}
