constexpr int kThreads = 256;

__global__ void take_bids(const int* lots, const int* amounts, int n, int* highest, int* counts) {
  // TODO: enter this thread's bid under its lot.
}

void solve(const int* lots, const int* amounts, int n, int* highest, int* counts, int lot_count) {
  cudaMemset(counts, 0, lot_count * sizeof(int));
  // TODO: does anything else need to be ready before the launch?

  int blocks = (n + kThreads - 1) / kThreads;
  take_bids<<<blocks, kThreads>>>(lots, amounts, n, highest, counts);
}
