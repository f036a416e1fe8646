constexpr int kBlockSize = 128;

__global__ void sum_up(const int* used, int days, int n, int* totals, int* peaks) {
  int meter = blockIdx.x * blockDim.x + threadIdx.x;
  if (meter >= n) return;
  totals[meter] = used[meter];
  peaks[meter] = used[meter];
  for (int day = 1; day < days; ++day) {
    totals[meter] += used[day * n + meter];
    peaks[meter] = max(peaks[meter], used[day * n + meter]);
  }
}

void solve(const int* used, int days, int n, int* totals, int* peaks) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  sum_up<<<blocks, kBlockSize>>>(used, days, n, totals, peaks);
}
