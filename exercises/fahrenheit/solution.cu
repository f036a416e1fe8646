constexpr int kThreads = 256;

__global__ void to_fahrenheit(const float* celsius, float* fahrenheit, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  // The last block may have more threads than there are readings left.
  if (i < n) fahrenheit[i] = celsius[i] * 1.8f + 32.0f;
}

void solve(const float* celsius, float* fahrenheit, int n) {
  int blocks = (n + kThreads - 1) / kThreads;  // rounded up
  to_fahrenheit<<<blocks, kThreads>>>(celsius, fahrenheit, n);
}
