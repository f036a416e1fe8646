constexpr int kBlockSize = 128;

struct Scores {
  const int* east;
  int n_east;
  const int* west;
  int n_west;
};

// With i players of the east and j of the west already on the board, is the next from the east?
__device__ bool east_is_next(Scores scores, int i, int j) {
  return j == scores.n_west || (i < scores.n_east && scores.east[i] >= scores.west[j]);
}

__global__ void look_up(Scores scores, const int* places, int* players, int n) {
  int query = blockIdx.x * blockDim.x + threadIdx.x;
  if (query >= n) return;
  int place = places[query];
  int i = 0;
  for (int above = 0; above < place; ++above) {
    if (east_is_next(scores, i, above - i)) ++i;
  }
  int j = place - i;
  players[query] = east_is_next(scores, i, j) ? i : scores.n_east + j;
}

void solve(const int* east, int n_east, const int* west, int n_west, const int* places,
           int* players, int n) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  look_up<<<blocks, kBlockSize>>>({east, n_east, west, n_west}, places, players, n);
}
