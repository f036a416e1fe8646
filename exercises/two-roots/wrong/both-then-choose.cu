// Fails with: budget:warp_instructions
// Every lane works out both roots and keeps one. No lane is idle, but half of the work is wasted.

constexpr int kRounds = 24;

__device__ float square_root(float area) {
  float side = area;
  for (int round = 0; round < kRounds; ++round) side = (side + area / side) / 2;
  return side;
}

__device__ float cube_root(float volume) {
  float side = volume;
  for (int round = 0; round < kRounds; ++round) side = (2 * side + volume / (side * side)) / 3;
  return side;
}

constexpr int kBlockSize = 256;

__global__ void find_sides(const float* sizes, float* sides, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float is_cube = i % 2;
  sides[i] = (1 - is_cube) * square_root(sizes[i]) + is_cube * cube_root(sizes[i]);
}

void solve(const float* sizes, float* sides, int n) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  find_sides<<<blocks, kBlockSize>>>(sizes, sides, n);
}
