__global__ void shuffle_decks(int* decks, const int* source, int cards, int rounds) {
  extern __shared__ int deck[];
  int place = threadIdx.x;
  int from = source[place];
  int card = decks[blockIdx.x * cards + place];

  for (int round = 0; round < rounds; ++round) {
    deck[place] = card;
    __syncthreads();  // every card is laid down before any is picked up
    card = deck[from];
    __syncthreads();  // every card is picked up before the next round covers it
  }

  decks[blockIdx.x * cards + place] = card;
}

void solve(int* decks, const int* source, int deck_count, int cards, int rounds) {
  size_t shared_bytes = cards * sizeof(int);
  shuffle_decks<<<deck_count, cards, shared_bytes>>>(decks, source, cards, rounds);
}
