// Fails with: wrong-answer
// The kernel now wants a thread for each float, but the grid still has one for each point.

constexpr int kBlockSize = 256;

__global__ void move(float* points, int floats, float dx, float dy, float dz) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= floats) return;
  int axis = i % 3;
  float distance = axis == 0 ? dx : axis == 1 ? dy : dz;
  points[i] += distance;
}

void solve(float* points, int n, float dx, float dy, float dz) {
  int floats = 3 * n;
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  move<<<blocks, kBlockSize>>>(points, floats, dx, dy, dz);
}
