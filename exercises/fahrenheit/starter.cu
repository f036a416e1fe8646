constexpr int kThreads = 256;

__global__ void to_fahrenheit(const float* celsius, float* fahrenheit, int n) {
  // TODO: find this thread's reading, if it has one, and convert it.
}

void solve(const float* celsius, float* fahrenheit, int n) {
  int blocks = 1;  // TODO: enough blocks for n readings.
  to_fahrenheit<<<blocks, kThreads>>>(celsius, fahrenheit, n);
}
