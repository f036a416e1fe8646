// Fails with: wrong-answer
// atomicMax builds on what was there before, just as atomicAdd does.

constexpr int kThreads = 256;

__global__ void take_bids(const int* lots, const int* amounts, int n, int* highest, int* counts) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    int lot = lots[i];
    atomicMax(&highest[lot], amounts[i]);
    atomicAdd(&counts[lot], 1);
  }
}

void solve(const int* lots, const int* amounts, int n, int* highest, int* counts, int lot_count) {
  cudaMemset(counts, 0, lot_count * sizeof(int));

  int blocks = (n + kThreads - 1) / kThreads;
  take_bids<<<blocks, kThreads>>>(lots, amounts, n, highest, counts);
}
