// Fails with: wrong-answer
// A highest value that starts at 0 is wrong when all the points are below 0.
#include <climits>

constexpr int kBlockSize = 256;
constexpr int kPointsPerBlock = 32 * kBlockSize;

__global__ void find_box(const int* xs, const int* ys, int n, int* box) {
  int low_x = INT_MAX, high_x = 0;
  int low_y = INT_MAX, high_y = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    low_x = min(low_x, xs[i]);
    high_x = max(high_x, xs[i]);
    low_y = min(low_y, ys[i]);
    high_y = max(high_y, ys[i]);
  }
  atomicMin(&box[0], low_x);
  atomicMax(&box[1], high_x);
  atomicMin(&box[2], low_y);
  atomicMax(&box[3], high_y);
}

void solve(const int* xs, const int* ys, int n, int* box) {
  int blocks = (n + kPointsPerBlock - 1) / kPointsPerBlock;
  find_box<<<blocks, kBlockSize>>>(xs, ys, n, box);
}
