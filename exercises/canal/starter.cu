constexpr float kTimeStep = 0.9f;
constexpr int kBlockSize = 256;

__global__ void update_flows(const float* heights, float* flows, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n - 1) flows[i] += kTimeStep * (heights[i] - heights[i + 1]);
}

__global__ void update_heights(float* heights, const float* flows, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float inflow = i > 0 ? flows[i - 1] : 0;
  heights[i] += kTimeStep * (inflow - flows[i]);
}

void solve(float* heights, float* flows, int n, int steps) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  for (int step = 0; step < steps; ++step) {
    update_flows<<<blocks, kBlockSize>>>(heights, flows, n);
    update_heights<<<blocks, kBlockSize>>>(heights, flows, n);
  }
}
