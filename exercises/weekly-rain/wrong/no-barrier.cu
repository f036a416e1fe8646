// Fails with: race
// A thread may read its neighbours' days before they have been loaded.

constexpr int kThreads = 256;
constexpr int kWeek = 7;

__global__ void add_weeks(const int* rain, int* totals, int days) {
  __shared__ int tile[kThreads + kWeek - 1];
  int t = threadIdx.x;
  int day = blockIdx.x * kThreads + t;

  if (day < days) tile[t] = rain[day];
  if (t < kWeek - 1 && day + kThreads < days) tile[t + kThreads] = rain[day + kThreads];

  if (day + kWeek <= days) {
    int total = 0;
    for (int d = 0; d < kWeek; ++d) total += tile[t + d];
    totals[day] = total;
  }
}

void solve(const int* rain, int* totals, int days) {
  int weeks = days - kWeek + 1;
  int blocks = (weeks + kThreads - 1) / kThreads;
  add_weeks<<<blocks, kThreads>>>(rain, totals, days);
}
