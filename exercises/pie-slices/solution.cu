// A thread for each amount, in full warps. The shuffles stay within groups of eight lanes.

constexpr int kSlices = 8;
constexpr int kBlockSize = 256;
constexpr unsigned kAllLanes = 0xffffffff;

__global__ void find_angles(const float* amounts, float* angles, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float amount = i < n ? amounts[i] : 0;  // lanes without data still join the shuffles
  float total = amount;
  for (int distance = kSlices / 2; distance > 0; distance /= 2) {
    total += __shfl_xor_sync(kAllLanes, total, distance);
  }
  if (i < n) angles[i] = 360 * amount / total;
}

void solve(const float* amounts, float* angles, int pies) {
  int n = pies * kSlices;
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  find_angles<<<blocks, kBlockSize>>>(amounts, angles, n);
}
