// Fails with: wrong-answer
// Zero changes no sum, but it is hotter than a whole winter's readings.

constexpr int kWarpSize = 32;
constexpr int kBlocks = 16;
constexpr int kBlockSize = 256;
constexpr int kWarps = kBlocks * kBlockSize / kWarpSize;
constexpr unsigned kAllLanes = 0xffffffff;

struct Reading {
  float value = 0;
  int place = 0;
};

__device__ Reading better(Reading a, Reading b) {
  return a.value > b.value || (a.value == b.value && a.place < b.place) ? a : b;
}

__device__ Reading warp_best(Reading best) {
  for (int distance = kWarpSize / 2; distance > 0; distance /= 2) {
    float value = __shfl_down_sync(kAllLanes, best.value, distance);
    int place = __shfl_down_sync(kAllLanes, best.place, distance);
    best = better(best, {value, place});
  }
  return best;
}

__global__ void find_candidates(const float* readings, int n, Reading* candidates) {
  int thread = blockIdx.x * blockDim.x + threadIdx.x;
  Reading best;
  for (int i = thread; i < n; i += gridDim.x * blockDim.x) best = better(best, {readings[i], i});
  best = warp_best(best);
  if (thread % kWarpSize == 0) candidates[thread / kWarpSize] = best;
}

__global__ void pick_hottest(const Reading* candidates, int* hottest) {
  Reading best;
  for (int i = threadIdx.x; i < kWarps; i += kWarpSize) best = better(best, candidates[i]);
  best = warp_best(best);
  if (threadIdx.x == 0) *hottest = best.place;
}

void solve(const float* readings, int n, int* hottest) {
  Reading* candidates = nullptr;
  cudaMalloc(&candidates, kWarps * sizeof(Reading));
  find_candidates<<<kBlocks, kBlockSize>>>(readings, n, candidates);
  pick_hottest<<<1, kWarpSize>>>(candidates, hottest);
  cudaFree(candidates);
}
