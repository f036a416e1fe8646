__global__ void shuffle_decks(int* decks, const int* source, int cards, int rounds) {
  // TODO: load this block's deck, shuffle it in shared memory, and store it.
}

void solve(int* decks, const int* source, int deck_count, int cards, int rounds) {
  size_t shared_bytes = 0;  // TODO: room for one deck.
  shuffle_decks<<<deck_count, cards, shared_bytes>>>(decks, source, cards, rounds);
}
