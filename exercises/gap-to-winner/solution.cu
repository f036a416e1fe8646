#include <climits>

constexpr unsigned kAllLanes = 0xffffffff;
constexpr int kLanes = 32;
constexpr int kWarpsPerBlock = 4;

// All 32 lanes must call this, and every one gets the answer.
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

  // A lane with no runner still takes part, with a time that cannot win.
  int time = has_runner ? times[i] : INT_MAX;
  int best = warp_min(time);
  if (has_runner) gaps[i] = time - best;
}

void solve(const int* times, int* gaps, int races, int runners) {
  int blocks = (races + kWarpsPerBlock - 1) / kWarpsPerBlock;
  find_gaps<<<blocks, kWarpsPerBlock * kLanes>>>(times, gaps, races, runners);
}
