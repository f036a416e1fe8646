// Fails with: wrong-answer
// The loop raises the weight before it uses it, so in turn 0 it is already 1.

constexpr int kBlockSize = 256;

__global__ void cross_fade(const int* a, const int* b, int* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int weight = i;
  int j = n - 1 - i;
  int previous = i > 0 ? a[i - 1] : 0;
  int muffled = (previous + a[i]) / 2;
  out[i] = (muffled * (n - weight) + b[j] * weight) / n;
}

void solve(const int* a, const int* b, int* out, int n) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  cross_fade<<<blocks, kBlockSize>>>(a, b, out, n);
}
