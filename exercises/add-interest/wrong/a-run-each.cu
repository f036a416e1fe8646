// Fails with: budget:sectors
// The answer is right, but the lanes of a warp are a whole run apart.

__global__ void add_interest(int* cents, int percent, int n) {
  int threads = gridDim.x * blockDim.x;
  int run = (n + threads - 1) / threads;
  int first = (blockIdx.x * blockDim.x + threadIdx.x) * run;
  for (int i = first; i < min(first + run, n); ++i) cents[i] += cents[i] * percent / 100;
}

void solve(int* cents, int percent, int n, int blocks, int threads) {
  add_interest<<<blocks, threads>>>(cents, percent, n);
}
