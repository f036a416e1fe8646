__global__ void add_interest(int* cents, int percent, int n) {
  int first = blockIdx.x * blockDim.x + threadIdx.x;
  int stride = gridDim.x * blockDim.x;  // all the threads of the grid
  for (int i = first; i < n; i += stride) cents[i] += cents[i] * percent / 100;
}

void solve(int* cents, int percent, int n, int blocks, int threads) {
  add_interest<<<blocks, threads>>>(cents, percent, n);
}
