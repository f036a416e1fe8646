// Several steps in each launch, on overlapping tiles in shared memory.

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
  bool can_flow = i >= 0 && i < n - 1;  // all other flows stay 0, which makes the walls
  heights[t] = in_canal ? before.heights[i] : 0;
  flows[t] = in_canal ? before.flows[i] : 0;

  // Barriers stand where the starter's launches ended.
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
  // A block's halo is its neighbours' cells, so a launch must not write what it reads.
  float* spare = nullptr;
  cudaMalloc(&spare, 2 * n * sizeof(float));
  Canal current = {heights, flows};
  Canal next = {spare, spare + n};

  int blocks = (n + kOwnCells - 1) / kOwnCells;
  for (int done = 0; done < steps; done += kStepsPerLaunch) {
    advance<<<blocks, kBlockSize>>>(current, next, n, min(kStepsPerLaunch, steps - done));
    Canal old = current;
    current = next;
    next = old;
  }

  if (current.heights != heights) {
    cudaMemcpy(heights, current.heights, n * sizeof(float), cudaMemcpyDeviceToDevice);
    cudaMemcpy(flows, current.flows, n * sizeof(float), cudaMemcpyDeviceToDevice);
  }
  cudaFree(spare);
}
