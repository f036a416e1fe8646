// Each thread works out for itself what the loop would have left for its turn.

constexpr int kBlockSize = 256;

__global__ void cross_fade(const int* a, const int* b, int* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int weight = i + 1;
  int j = n - 1 - i;  // a warp that reads backward still reads 32 neighbours
  int previous = i > 0 ? a[i - 1] : 0;
  int muffled = (previous + a[i]) / 2;
  out[i] = (muffled * (n - weight) + b[j] * weight) / n;
}

void solve(const int* a, const int* b, int* out, int n) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  cross_fade<<<blocks, kBlockSize>>>(a, b, out, n);
}
