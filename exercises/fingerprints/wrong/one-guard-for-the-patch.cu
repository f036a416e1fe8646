// Fails with: out-of-bounds
// A patch that starts inside the result may still end outside it.

constexpr int kWords = 32;
constexpr int kTile = 32;
constexpr int kPatch = 2;
constexpr int kSide = kTile / kPatch;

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

  int bits[kPatch][kPatch] = {};
  for (int k = 0; k < kWords; ++k) {
    unsigned of_a[kPatch], of_b[kPatch];
    for (int i = 0; i < kPatch; ++i) {
      of_a[i] = a_tile[threadIdx.y + i * kSide][k];
      of_b[i] = b_tile[threadIdx.x + i * kSide][k];
    }
    for (int i = 0; i < kPatch; ++i) {
      for (int j = 0; j < kPatch; ++j) bits[i][j] += __popc(of_a[i] ^ of_b[j]);
    }
  }

  for (int i = 0; i < kPatch; ++i) {
    for (int j = 0; j < kPatch; ++j) {
      int row = top + threadIdx.y + i * kSide;
      int col = left + threadIdx.x + j * kSide;
      if (top + threadIdx.y < m && left + threadIdx.x < n) differences[row * n + col] = bits[i][j];
    }
  }
}

void solve(const unsigned* a, int m, const unsigned* b, int n, int* differences) {
  dim3 block(kSide, kSide);
  dim3 grid((n + kTile - 1) / kTile, (m + kTile - 1) / kTile);
  compare<<<grid, block>>>(a, m, b, n, differences);
}
