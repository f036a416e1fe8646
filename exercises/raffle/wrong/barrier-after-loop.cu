// Fails with: race
// The second barrier comes after the last round, and the tile is refilled between the rounds.

constexpr int kThreads = 128;

__global__ void count_wins(const int* tickets, const int* draws, int* wins, int n, int draw_count) {
  __shared__ int tile[kThreads];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int ticket = i < n ? tickets[i] : 0;
  int count = 0;

  for (int first = 0; first < draw_count; first += kThreads) {
    int length = min(kThreads, draw_count - first);
    if (threadIdx.x < length) tile[threadIdx.x] = draws[first + threadIdx.x];
    __syncthreads();
    for (int d = 0; d < length; ++d) count += tile[d] == ticket;
  }

  __syncthreads();
  if (i < n) wins[i] = count;
}

void solve(const int* tickets, const int* draws, int* wins, int n, int draw_count) {
  int blocks = (n + kThreads - 1) / kThreads;
  count_wins<<<blocks, kThreads>>>(tickets, draws, wins, n, draw_count);
}
