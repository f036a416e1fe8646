// Fails with: warp-mask
// All 32 lanes now shuffle, but the mask still names only the first eight.

constexpr int kSlices = 8;
constexpr int kBlockSize = 256;
constexpr unsigned kFirstEightLanes = 0xff;

__global__ void find_angles(const float* amounts, float* angles, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float amount = i < n ? amounts[i] : 0;
  float total = amount;
  for (int distance = kSlices / 2; distance > 0; distance /= 2) {
    total += __shfl_xor_sync(kFirstEightLanes, total, distance);
  }
  if (i < n) angles[i] = 360 * amount / total;
}

void solve(const float* amounts, float* angles, int pies) {
  int n = pies * kSlices;
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  find_angles<<<blocks, kBlockSize>>>(amounts, angles, n);
}
