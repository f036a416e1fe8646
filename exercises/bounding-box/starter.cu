#include <climits>

constexpr int kBlockSize = 256;

__global__ void find_box(const int* xs, const int* ys, int n, int* box) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  atomicMin(&box[0], xs[i]);
  atomicMax(&box[1], xs[i]);
  atomicMin(&box[2], ys[i]);
  atomicMax(&box[3], ys[i]);
}

void solve(const int* xs, const int* ys, int n, int* box) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  find_box<<<blocks, kBlockSize>>>(xs, ys, n, box);
}
