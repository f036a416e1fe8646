// Fails with: race
// A quick thread lays down its next card before a slow one has picked up the last.

__global__ void shuffle_decks(int* decks, const int* source, int cards, int rounds) {
  extern __shared__ int deck[];
  int place = threadIdx.x;
  int from = source[place];
  int card = decks[blockIdx.x * cards + place];

  for (int round = 0; round < rounds; ++round) {
    deck[place] = card;
    __syncthreads();
    card = deck[from];
  }

  decks[blockIdx.x * cards + place] = card;
}

void solve(int* decks, const int* source, int deck_count, int cards, int rounds) {
  size_t shared_bytes = cards * sizeof(int);
  shuffle_decks<<<deck_count, cards, shared_bytes>>>(decks, source, cards, rounds);
}
