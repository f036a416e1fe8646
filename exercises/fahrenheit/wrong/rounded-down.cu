// Fails with: wrong-answer
// The division drops the last, partly filled block. Asking for at least one hides that in small
// tests.

constexpr int kThreads = 256;

__global__ void to_fahrenheit(const float* celsius, float* fahrenheit, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) fahrenheit[i] = celsius[i] * 1.8f + 32.0f;
}

void solve(const float* celsius, float* fahrenheit, int n) {
  int blocks = max(1, n / kThreads);
  to_fahrenheit<<<blocks, kThreads>>>(celsius, fahrenheit, n);
}
