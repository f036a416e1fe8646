// Fails with: out-of-bounds
// The last block's spare threads run past the end of both arrays.

constexpr int kThreads = 256;

__global__ void to_fahrenheit(const float* celsius, float* fahrenheit, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  fahrenheit[i] = celsius[i] * 1.8f + 32.0f;
}

void solve(const float* celsius, float* fahrenheit, int n) {
  int blocks = (n + kThreads - 1) / kThreads;
  to_fahrenheit<<<blocks, kThreads>>>(celsius, fahrenheit, n);
}
