constexpr int kThreads = 256;
constexpr int kWeek = 7;

__global__ void add_weeks(const int* rain, int* totals, int days) {
  int day = blockIdx.x * kThreads + threadIdx.x;
  // TODO: load the days that this block needs into shared memory.

  if (day + kWeek <= days) {
    int total = 0;
    for (int d = 0; d < kWeek; ++d) total += rain[day + d];  // TODO: read them from there.
    totals[day] = total;
  }
}

void solve(const int* rain, int* totals, int days) {
  int weeks = days - kWeek + 1;
  int blocks = (weeks + kThreads - 1) / kThreads;
  add_weeks<<<blocks, kThreads>>>(rain, totals, days);
}
