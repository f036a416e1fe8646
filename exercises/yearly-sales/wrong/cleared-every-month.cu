// Fails with: wrong-answer
// The kernel now clears its own total, but does so in every launch.

constexpr int kThreads = 256;

__global__ void add_month(const int* month_sales, int* totals, int shops) {
  int shop = blockIdx.x * blockDim.x + threadIdx.x;
  if (shop < shops) {
    totals[shop] = 0;
    totals[shop] += month_sales[shop];
  }
}

void solve(const int* sales, int* totals, int months, int shops) {
  size_t bytes = shops * sizeof(int);
  int *device_month, *device_totals;
  cudaMalloc(&device_month, bytes);
  cudaMalloc(&device_totals, bytes);
  cudaMemset(device_totals, 0, sizeof(device_totals));

  int blocks = (shops + kThreads - 1) / kThreads;
  for (int month = 0; month < months; ++month) {
    cudaMemcpy(device_month, sales + month * shops, bytes, cudaMemcpyHostToDevice);
    add_month<<<blocks, kThreads>>>(device_month, device_totals, shops);
  }

  cudaMemcpy(totals, device_totals, bytes, cudaMemcpyDeviceToHost);
  cudaFree(device_month);
  cudaFree(device_totals);
}
