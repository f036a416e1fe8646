__global__ void daily_change(const float* price, float* change, int n) {
  // Find this thread's day, and write its change.
}

void solve(const float* price, float* change, int n) {
  const int threads = 256;
  const int blocks = (n - 1 + threads - 1) / threads;
  daily_change<<<blocks, threads>>>(price, change, n);
}
