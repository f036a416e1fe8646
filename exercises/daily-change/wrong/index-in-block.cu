// Fails with: wrong-answer
// The index is the thread's place in its block, so every block writes the first 256 changes.
__global__ void daily_change(const float* price, float* change, int n) {
  const int i = threadIdx.x;
  if (i < n - 1) change[i] = price[i + 1] - price[i];
}

void solve(const float* price, float* change, int n) {
  const int threads = 256;
  const int blocks = (n - 1 + threads - 1) / threads;
  daily_change<<<blocks, threads>>>(price, change, n);
}
