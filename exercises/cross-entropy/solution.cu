// The online method: the sum of powers is corrected whenever the largest score rises.
#include <cfloat>

constexpr int kWarpSize = 32;
constexpr int kRowsPerBlock = 4;
constexpr unsigned kAllLanes = 0xffffffff;

__device__ float warp_max(float value) {
  for (int distance = kWarpSize / 2; distance > 0; distance /= 2) {
    value = fmaxf(value, __shfl_xor_sync(kAllLanes, value, distance));
  }
  return value;
}

__device__ float warp_sum(float value) {
  for (int distance = kWarpSize / 2; distance > 0; distance /= 2) {
    value += __shfl_xor_sync(kAllLanes, value, distance);
  }
  return value;
}

// A warp takes a row.
__global__ void find_losses(const float* scores, const int* labels, float* losses, int rows,
                            int length) {
  int lane = threadIdx.x;
  int row = blockIdx.x * kRowsPerBlock + threadIdx.y;
  if (row >= rows) return;
  const float* own = scores + row * length;

  float largest = -FLT_MAX;
  float sum = 0;
  for (int i = lane; i < length; i += kWarpSize) {
    float score = own[i];
    float old = largest;
    largest = fmaxf(old, score);
    sum = sum * expf(old - largest) + expf(score - largest);
  }

  // The same correction puts the lanes' sums on one footing. A lane with no score brings 0.
  float row_largest = warp_max(largest);
  float row_sum = warp_sum(sum * expf(largest - row_largest));

  if (lane == 0) losses[row] = logf(row_sum) + (row_largest - own[labels[row]]);
}

void solve(const float* scores, const int* labels, float* losses, int rows, int length) {
  int blocks = (rows + kRowsPerBlock - 1) / kRowsPerBlock;
  find_losses<<<blocks, dim3(kWarpSize, kRowsPerBlock)>>>(scores, labels, losses, rows, length);
}
