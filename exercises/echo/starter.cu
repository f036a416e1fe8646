constexpr int kTaps = 24;
constexpr int kBlockSize = 256;

__global__ void add_echo(const float* sound, const float* taps, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float sum = 0;
  for (int k = 0; k < kTaps && k <= i; ++k) sum += taps[k] * sound[i - k];
  out[i] = sum;
}

void solve(const float* sound, const float* taps, float* out, int n) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  add_echo<<<blocks, kBlockSize>>>(sound, taps, out, n);
}
