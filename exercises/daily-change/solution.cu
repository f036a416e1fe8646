__global__ void daily_change(const float* price, float* change, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n - 1) change[i] = price[i + 1] - price[i];  // the last day has no next one
}

void solve(const float* price, float* change, int n) {
  const int threads = 256;
  const int blocks = (n - 1 + threads - 1) / threads;
  daily_change<<<blocks, threads>>>(price, change, n);
}
