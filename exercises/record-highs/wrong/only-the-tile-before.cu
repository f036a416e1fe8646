// Fails with: wrong-answer
// The tiles' highs are not scanned, so a record is forgotten two tiles later.
#include <climits>

constexpr int kTile = 256;

__global__ void scan_tiles(const int* in, int* out, int n, int* tile_highs) {
  __shared__ int highs[kTile];
  int t = threadIdx.x;
  int i = blockIdx.x * kTile + t;
  int high = i < n ? in[i] : INT_MIN;
  for (int reach = 1; reach < kTile; reach *= 2) {
    highs[t] = high;
    __syncthreads();
    if (t >= reach) high = max(high, highs[t - reach]);
    __syncthreads();
  }
  if (i < n) out[i] = high;
  if (tile_highs != nullptr && t == kTile - 1) tile_highs[blockIdx.x] = high;
}

__global__ void include_earlier_tiles(int* records, int n, const int* tile_records) {
  int i = blockIdx.x * kTile + threadIdx.x;
  if (blockIdx.x > 0 && i < n) records[i] = max(records[i], tile_records[blockIdx.x - 1]);
}

void solve(const int* levels, int* records, int n) {
  int tiles = (n + kTile - 1) / kTile;
  int* tile_highs = nullptr;
  cudaMalloc(&tile_highs, tiles * sizeof(int));
  scan_tiles<<<tiles, kTile>>>(levels, records, n, tile_highs);
  include_earlier_tiles<<<tiles, kTile>>>(records, n, tile_highs);
  cudaFree(tile_highs);
}
