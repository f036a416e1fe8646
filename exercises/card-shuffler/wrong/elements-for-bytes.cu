// Fails with: out-of-bounds
// The third value of a launch counts bytes, so only a quarter of the deck fits.

__global__ void shuffle_decks(int* decks, const int* source, int cards, int rounds) {
  extern __shared__ int deck[];
  int place = threadIdx.x;
  int from = source[place];
  int card = decks[blockIdx.x * cards + place];

  for (int round = 0; round < rounds; ++round) {
    deck[place] = card;
    __syncthreads();
    card = deck[from];
    __syncthreads();
  }

  decks[blockIdx.x * cards + place] = card;
}

void solve(int* decks, const int* source, int deck_count, int cards, int rounds) {
  size_t shared_bytes = cards;
  shuffle_decks<<<deck_count, cards, shared_bytes>>>(decks, source, cards, rounds);
}
