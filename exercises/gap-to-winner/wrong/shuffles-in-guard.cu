// Fails with: warp-mask
// Lanes with no runner skip the shuffles, but the others still read them.

#include <climits>

constexpr unsigned kAllLanes = 0xffffffff;
constexpr int kLanes = 32;
constexpr int kWarpsPerBlock = 4;

__device__ int warp_min(int value) {
  for (int distance = kLanes / 2; distance > 0; distance /= 2) {
    value = min(value, __shfl_xor_sync(kAllLanes, value, distance));
  }
  return value;
}

__global__ void find_gaps(const int* times, int* gaps, int races, int runners) {
  int race = blockIdx.x * kWarpsPerBlock + threadIdx.x / kLanes;
  int lane = threadIdx.x % kLanes;
  bool has_runner = race < races && lane < runners;
  int i = race * runners + lane;

  if (has_runner) gaps[i] = times[i] - warp_min(times[i]);
}

void solve(const int* times, int* gaps, int races, int runners) {
  int blocks = (races + kWarpsPerBlock - 1) / kWarpsPerBlock;
  find_gaps<<<blocks, kWarpsPerBlock * kLanes>>>(times, gaps, races, runners);
}
