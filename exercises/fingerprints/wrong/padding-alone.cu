// Fails with: budget:shared_wavefronts
// The conflicts have gone, but every count still takes two loads.

constexpr int kWords = 32;
constexpr int kTile = 32;

__device__ void load_tile(unsigned tile[kTile][kWords + 1], const unsigned* prints, int first,
                          int count) {
  int thread = threadIdx.y * blockDim.x + threadIdx.x;
  for (int i = thread; i < kTile * kWords; i += blockDim.x * blockDim.y) {
    int row = i / kWords;
    tile[row][i % kWords] = first + row < count ? prints[first * kWords + i] : 0;
  }
}

__global__ void compare(const unsigned* a, int m, const unsigned* b, int n, int* differences) {
  __shared__ unsigned a_tile[kTile][kWords + 1];
  __shared__ unsigned b_tile[kTile][kWords + 1];
  int top = blockIdx.y * kTile;
  int left = blockIdx.x * kTile;
  load_tile(a_tile, a, top, m);
  load_tile(b_tile, b, left, n);
  __syncthreads();

  int x = threadIdx.x;
  int y = threadIdx.y;
  int bits = 0;
  for (int k = 0; k < kWords; ++k) bits += __popc(a_tile[y][k] ^ b_tile[x][k]);
  if (top + y < m && left + x < n) differences[(top + y) * n + left + x] = bits;
}

void solve(const unsigned* a, int m, const unsigned* b, int n, int* differences) {
  dim3 block(kTile, kTile);
  dim3 grid((n + kTile - 1) / kTile, (m + kTile - 1) / kTile);
  compare<<<grid, block>>>(a, m, b, n, differences);
}
