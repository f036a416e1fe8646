// Fails with: out-of-bounds
// Turn 0 has no sample before it.

constexpr int kBlockSize = 256;

__global__ void cross_fade(const int* a, const int* b, int* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int weight = i + 1;
  int j = n - 1 - i;
  int previous = a[i - 1];
  int muffled = (previous + a[i]) / 2;
  out[i] = (muffled * (n - weight) + b[j] * weight) / n;
}

void solve(const int* a, const int* b, int* out, int n) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  cross_fade<<<blocks, kBlockSize>>>(a, b, out, n);
}
