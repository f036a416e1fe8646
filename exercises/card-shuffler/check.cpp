#include "check.hpp"

void solve(int* decks, const int* source, int deck_count, int cards, int rounds);

namespace {

// One cycle through all the places, so that every card moves in every round.
std::vector<int> random_cycle(Case& test, int cards) {
  std::vector<int> source(cards);
  for (int place = 1; place < cards; ++place) {
    const int other = test.pick<int>(0, place - 1);
    source[place] = source[other];
    source[other] = place;
  }
  return source;
}

}  // namespace

void check(Case& test) {
  const int deck_count = test.size("deck_count");
  const int cards = test.size("cards");
  const int rounds = test.size("rounds");
  const auto decks =
      test.in_out("decks", test.random<int>(deck_count * cards, 1, 9999)).columns(cards);
  const auto source = test.input("source", random_cycle(test, cards));
  test.call(solve, decks, source, deck_count, cards, rounds);

  std::vector<int> expected(deck_count * cards);
  for (int place = 0; place < cards; ++place) {
    int from = place;
    for (int round = 0; round < rounds; ++round) from = source[from];
    for (int deck = 0; deck < deck_count; ++deck) {
      expected[deck * cards + place] = decks[deck * cards + from];
    }
  }
  test.expect(decks, expected);
}
