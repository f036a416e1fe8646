constexpr int kBlockSize = 256;

__global__ void move(float* points, int n, float dx, float dy, float dz) {
  int point = blockIdx.x * blockDim.x + threadIdx.x;
  if (point >= n) return;
  points[3 * point] += dx;
  points[3 * point + 1] += dy;
  points[3 * point + 2] += dz;
}

void solve(float* points, int n, float dx, float dy, float dz) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  move<<<blocks, kBlockSize>>>(points, n, dx, dy, dz);
}
