#include <climits>

constexpr int kLanes = 32;
constexpr int kWarpsPerBlock = 4;

__global__ void find_gaps(const int* times, int* gaps, int races, int runners) {
  int race = blockIdx.x * kWarpsPerBlock + threadIdx.x / kLanes;
  int lane = threadIdx.x % kLanes;
  if (race < races && lane < runners) {
    int i = race * runners + lane;
    int best = times[i];  // TODO: find the least time in the warp. Can that be done in here?
    gaps[i] = times[i] - best;
  }
}

void solve(const int* times, int* gaps, int races, int runners) {
  int blocks = (races + kWarpsPerBlock - 1) / kWarpsPerBlock;
  find_gaps<<<blocks, kWarpsPerBlock * kLanes>>>(times, gaps, races, runners);
}
