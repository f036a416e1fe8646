constexpr int kThreads = 256;

__global__ void take_bids(const int* lots, const int* amounts, int n, int* highest, int* counts) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    // Any number of other threads may have a bid for the same lot.
    int lot = lots[i];
    atomicMax(&highest[lot], amounts[i]);
    atomicAdd(&counts[lot], 1);
  }
}

void solve(const int* lots, const int* amounts, int n, int* highest, int* counts, int lot_count) {
  // An atomic builds on what is there, so both arrays must be clear before any thread starts.
  cudaMemset(highest, 0, lot_count * sizeof(int));
  cudaMemset(counts, 0, lot_count * sizeof(int));

  int blocks = (n + kThreads - 1) / kThreads;
  take_bids<<<blocks, kThreads>>>(lots, amounts, n, highest, counts);
}
