// Fails with: race
// One block stores its cells while its neighbour may have yet to load them as its halo.

constexpr float kTimeStep = 0.9f;
constexpr int kBlockSize = 256;
constexpr int kStepsPerLaunch = 8;
constexpr int kHalo = kStepsPerLaunch;
constexpr int kOwnCells = kBlockSize - 2 * kHalo;

struct Canal {
  float* heights;
  float* flows;
};

__global__ void advance(Canal before, Canal after, int n, int steps) {
  __shared__ float heights[kBlockSize];
  __shared__ float flows[kBlockSize];
  int t = threadIdx.x;
  int i = blockIdx.x * kOwnCells - kHalo + t;
  bool in_canal = i >= 0 && i < n;
  bool can_flow = i >= 0 && i < n - 1;
  heights[t] = in_canal ? before.heights[i] : 0;
  flows[t] = in_canal ? before.flows[i] : 0;

  for (int step = 0; step < steps; ++step) {
    __syncthreads();
    if (can_flow && t < kBlockSize - 1) flows[t] += kTimeStep * (heights[t] - heights[t + 1]);
    __syncthreads();
    if (t > 0) heights[t] += kTimeStep * (flows[t - 1] - flows[t]);
  }

  if (in_canal && t >= kHalo && t < kHalo + kOwnCells) {
    after.heights[i] = heights[t];
    after.flows[i] = flows[t];
  }
}

void solve(float* heights, float* flows, int n, int steps) {
  Canal canal = {heights, flows};

  int blocks = (n + kOwnCells - 1) / kOwnCells;
  for (int done = 0; done < steps; done += kStepsPerLaunch) {
    advance<<<blocks, kBlockSize>>>(canal, canal, n, min(kStepsPerLaunch, steps - done));
  }
}
