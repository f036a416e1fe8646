// Both roots improve a guess again and again, by Newton's method.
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
  if (i % 2 == 0) {
    sides[i] = square_root(sizes[i]);
  } else {
    sides[i] = cube_root(sizes[i]);
  }
}

void solve(const float* sizes, float* sides, int n) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  find_sides<<<blocks, kBlockSize>>>(sizes, sides, n);
}
