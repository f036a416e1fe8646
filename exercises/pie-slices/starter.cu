constexpr int kSlices = 8;
constexpr unsigned kFirstEightLanes = 0xff;

__global__ void find_angles(const float* amounts, float* angles) {
  int i = blockIdx.x * kSlices + threadIdx.x;
  float amount = amounts[i];
  float total = amount;
  for (int distance = kSlices / 2; distance > 0; distance /= 2) {
    total += __shfl_xor_sync(kFirstEightLanes, total, distance);
  }
  angles[i] = 360 * amount / total;
}

void solve(const float* amounts, float* angles, int pies) {
  find_angles<<<pies, kSlices>>>(amounts, angles);
}
