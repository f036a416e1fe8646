// Fails with: wrong-answer
// Zero is a good start for a sum, but a meter that is always below zero never beats it.

constexpr int kBlockSize = 128;

__global__ void sum_up(const int* used, int days, int n, int* totals, int* peaks) {
  int meter = blockIdx.x * blockDim.x + threadIdx.x;
  if (meter >= n) return;
  int total = 0;
  int peak = 0;
  for (int day = 0; day < days; ++day) {
    int reading = used[day * n + meter];
    total += reading;
    peak = max(peak, reading);
  }
  totals[meter] = total;
  peaks[meter] = peak;
}

void solve(const int* used, int days, int n, int* totals, int* peaks) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  sum_up<<<blocks, kBlockSize>>>(used, days, n, totals, peaks);
}
