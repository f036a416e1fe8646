constexpr int kThreads = 256;

__global__ void subtract_start(int* heights, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) heights[i] -= heights[0];
}

void solve(int* heights, int n) {
  int blocks = (n + kThreads - 1) / kThreads;
  subtract_start<<<blocks, kThreads>>>(heights, n);
}
