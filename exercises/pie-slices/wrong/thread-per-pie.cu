// Fails with: budget:sectors
// Every lane is busy, but neighbouring lanes are now a whole sector apart.

constexpr int kSlices = 8;
constexpr int kBlockSize = 256;

__global__ void find_angles(const float* amounts, float* angles, int pies) {
  int pie = blockIdx.x * blockDim.x + threadIdx.x;
  if (pie >= pies) return;
  int first = pie * kSlices;
  float total = 0;
  for (int k = 0; k < kSlices; ++k) total += amounts[first + k];
  for (int k = 0; k < kSlices; ++k) angles[first + k] = 360 * amounts[first + k] / total;
}

void solve(const float* amounts, float* angles, int pies) {
  int blocks = (pies + kBlockSize - 1) / kBlockSize;
  find_angles<<<blocks, kBlockSize>>>(amounts, angles, pies);
}
