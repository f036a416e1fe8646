// A thread for each pair, so that all lanes call the same function at the same moment.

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
  int pair = blockIdx.x * blockDim.x + threadIdx.x;
  int square = 2 * pair;
  int cube = square + 1;
  // These guards split only the warp at the end of the array.
  if (square < n) sides[square] = square_root(sizes[square]);
  if (cube < n) sides[cube] = cube_root(sizes[cube]);
}

void solve(const float* sizes, float* sides, int n) {
  int pairs = (n + 1) / 2;
  int blocks = (pairs + kBlockSize - 1) / kBlockSize;
  find_sides<<<blocks, kBlockSize>>>(sizes, sides, n);
}
