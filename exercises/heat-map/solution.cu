// Private bins for each block, and enough clicks to make them pay.

constexpr int kSquare = 16;
constexpr int kColumns = 40;
constexpr int kBins = 25 * kColumns;
constexpr int kBlockSize = 256;

__device__ int bin_of(int x, int y) { return y / kSquare * kColumns + x / kSquare; }

__global__ void count_clicks(const int* xs, const int* ys, int n, int* counts) {
  __shared__ int own[kBins];
  for (int bin = threadIdx.x; bin < kBins; bin += blockDim.x) own[bin] = 0;
  __syncthreads();

  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    atomicAdd(&own[bin_of(xs[i], ys[i])], 1);
  }
  __syncthreads();

  for (int bin = threadIdx.x; bin < kBins; bin += blockDim.x) {
    if (own[bin] > 0) atomicAdd(&counts[bin], own[bin]);
  }
}

void solve(const int* xs, const int* ys, int n, int* counts) {
  constexpr int kClicksPerBlock = 32 * kBlockSize;
  cudaMemset(counts, 0, kBins * sizeof(int));
  int blocks = (n + kClicksPerBlock - 1) / kClicksPerBlock;
  count_clicks<<<blocks, kBlockSize>>>(xs, ys, n, counts);
}
