// A launch for each step, between two arrays, in which each thread marches down a column.

constexpr int kTopplesAt = 4;
constexpr int kRowsPerThread = 8;
constexpr int kBlockSize = 64;

__global__ void topple(const int* before, int* after, int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  if (x >= width) return;
  int top = blockIdx.y * kRowsPerThread;
  int bottom = min(top + kRowsPerThread, height);

  // Beyond the table's edge there is no sand.
  int above = top > 0 ? before[(top - 1) * width + x] : 0;
  int here = before[top * width + x];
  for (int y = top; y < bottom; ++y) {
    int i = y * width + x;
    int below = y + 1 < height ? before[i + width] : 0;
    int left = x > 0 ? before[i - 1] : 0;
    int right = x + 1 < width ? before[i + 1] : 0;
    int gained = (above >= kTopplesAt) + (below >= kTopplesAt) + (left >= kTopplesAt) +
                 (right >= kTopplesAt);
    int lost = here >= kTopplesAt ? kTopplesAt : 0;
    after[i] = here + gained - lost;
    above = here;
    here = below;
  }
}

void solve(int* grains, int* spare, int width, int height, int steps) {
  dim3 grid((width + kBlockSize - 1) / kBlockSize, (height + kRowsPerThread - 1) / kRowsPerThread);
  for (int step = 0; step < steps; ++step) {
    const int* before = step % 2 == 0 ? grains : spare;
    int* after = step % 2 == 0 ? spare : grains;
    topple<<<grid, kBlockSize>>>(before, after, width, height);
  }
  // An odd number of steps ends in the wrong array.
  if (steps % 2 == 1) {
    cudaMemcpy(grains, spare, width * height * sizeof(int), cudaMemcpyDeviceToDevice);
  }
}
