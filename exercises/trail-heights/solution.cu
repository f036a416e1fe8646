constexpr int kThreads = 256;

// A copy of heights[0], which stays the same while the array changes.
__device__ int start;

__global__ void remember_start(const int* heights) { start = heights[0]; }

__global__ void subtract_start(int* heights, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) heights[i] -= start;
}

void solve(int* heights, int n) {
  int blocks = (n + kThreads - 1) / kThreads;
  remember_start<<<1, 1>>>(heights);
  // This kernel begins only when the one before has ended.
  subtract_start<<<blocks, kThreads>>>(heights, n);
}
