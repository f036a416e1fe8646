constexpr int kSquare = 16;
constexpr int kColumns = 40;
constexpr int kBins = 25 * kColumns;
constexpr int kBlockSize = 256;

__device__ int bin_of(int x, int y) { return y / kSquare * kColumns + x / kSquare; }

__global__ void count_clicks(const int* xs, const int* ys, int n, int* counts) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(&counts[bin_of(xs[i], ys[i])], 1);
}

void solve(const int* xs, const int* ys, int n, int* counts) {
  cudaMemset(counts, 0, kBins * sizeof(int));
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  count_clicks<<<blocks, kBlockSize>>>(xs, ys, n, counts);
}
