// Fails with: race
// Nothing makes thread 0 save the start before the other threads use it.

constexpr int kThreads = 256;

__device__ int start;

__global__ void subtract_start(int* heights, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i == 0) start = heights[0];
  if (i < n) heights[i] -= start;
}

void solve(int* heights, int n) {
  int blocks = (n + kThreads - 1) / kThreads;
  subtract_start<<<blocks, kThreads>>>(heights, n);
}
