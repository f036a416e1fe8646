// Fails with: barrier-divergence
// Every thread now reaches a barrier, but not the same one.

constexpr int kMostLaps = 128;

__global__ void to_lap_times(int* times, int laps) {
  __shared__ int clock_at[kMostLaps];
  int lap = threadIdx.x;
  int i = blockIdx.x * laps + lap;

  if (lap < laps) {
    clock_at[lap] = times[i];
    __syncthreads();
    int started = lap == 0 ? 0 : clock_at[lap - 1];
    times[i] = clock_at[lap] - started;
  } else {
    __syncthreads();
  }
}

void solve(int* times, int runners, int laps) { to_lap_times<<<runners, kMostLaps>>>(times, laps); }
