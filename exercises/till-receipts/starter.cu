constexpr unsigned kAllLanes = 0xffffffff;
constexpr int kLanes = 32;

// Lane 0 gets the sum of the warp's values.
__device__ int warp_sum(int value) {
  for (int distance = kLanes / 2; distance > 0; distance /= 2) {
    value += __shfl_down_sync(kAllLanes, value, distance);
  }
  return value;
}

__global__ void add_receipts(const int* prices, int* totals, int items) {
  const int* receipt = prices + blockIdx.x * items;
  int lane = threadIdx.x;
  int total = 0;
  for (int i = lane; i < items; i += kLanes) total += warp_sum(receipt[i]);
  if (lane == 0) totals[blockIdx.x] = total;
}

void solve(const int* prices, int* totals, int receipts, int items) {
  add_receipts<<<receipts, kLanes>>>(prices, totals, items);
}
