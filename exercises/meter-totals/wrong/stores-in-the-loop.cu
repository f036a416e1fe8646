// Fails with: budget:sectors
// The results are in variables, but are still stored at every turn.

constexpr int kBlockSize = 128;

__global__ void sum_up(const int* used, int days, int n, int* totals, int* peaks) {
  int meter = blockIdx.x * blockDim.x + threadIdx.x;
  if (meter >= n) return;
  int total = used[meter];
  int peak = total;
  totals[meter] = total;
  peaks[meter] = peak;
  for (int day = 1; day < days; ++day) {
    int reading = used[day * n + meter];
    total += reading;
    peak = max(peak, reading);
    totals[meter] = total;
    peaks[meter] = peak;
  }
}

void solve(const int* used, int days, int n, int* totals, int* peaks) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  sum_up<<<blocks, kBlockSize>>>(used, days, n, totals, peaks);
}
