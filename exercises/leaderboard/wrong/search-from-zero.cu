// Fails with: out-of-bounds
// A low guess leaves more players to the west than the west has.

constexpr int kBlockSize = 128;

struct Scores {
  const int* east;
  int n_east;
  const int* west;
  int n_west;
};

__device__ bool east_is_next(Scores scores, int i, int j) {
  return j == scores.n_west || (i < scores.n_east && scores.east[i] >= scores.west[j]);
}

__device__ int eastern_players_above(Scores scores, int place) {
  int low = 0;
  int high = min(place, scores.n_east);
  while (low < high) {
    int i = (low + high) / 2;
    if (scores.east[i] >= scores.west[place - i - 1]) {
      low = i + 1;
    } else {
      high = i;
    }
  }
  return low;
}

__global__ void look_up(Scores scores, const int* places, int* players, int n) {
  int query = blockIdx.x * blockDim.x + threadIdx.x;
  if (query >= n) return;
  int place = places[query];
  int i = eastern_players_above(scores, place);
  int j = place - i;
  players[query] = east_is_next(scores, i, j) ? i : scores.n_east + j;
}

void solve(const int* east, int n_east, const int* west, int n_west, const int* places,
           int* players, int n) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  look_up<<<blocks, kBlockSize>>>({east, n_east, west, n_west}, places, players, n);
}
