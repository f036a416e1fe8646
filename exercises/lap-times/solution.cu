constexpr int kMostLaps = 128;

__global__ void to_lap_times(int* times, int laps) {
  __shared__ int clock_at[kMostLaps];
  int lap = threadIdx.x;
  int i = blockIdx.x * laps + lap;

  if (lap < laps) clock_at[lap] = times[i];
  __syncthreads();  // threads with no lap come here too
  if (lap < laps) {
    int started = lap == 0 ? 0 : clock_at[lap - 1];
    times[i] = clock_at[lap] - started;
  }
}

void solve(int* times, int runners, int laps) { to_lap_times<<<runners, kMostLaps>>>(times, laps); }
