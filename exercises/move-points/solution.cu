// A thread for each float, so that neighbouring lanes take neighbouring addresses.

constexpr int kBlockSize = 256;

__global__ void move(float* points, int floats, float dx, float dy, float dz) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= floats) return;
  // The lanes differ only in this choice, and all reach memory in the same instruction.
  int axis = i % 3;
  float distance = axis == 0 ? dx : axis == 1 ? dy : dz;
  points[i] += distance;
}

void solve(float* points, int n, float dx, float dy, float dz) {
  int floats = 3 * n;
  int blocks = (floats + kBlockSize - 1) / kBlockSize;
  move<<<blocks, kBlockSize>>>(points, floats, dx, dy, dz);
}
