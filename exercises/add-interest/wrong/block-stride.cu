// Fails with: race
// The stride is one block, so each block goes on over the accounts of the blocks after it.

__global__ void add_interest(int* cents, int percent, int n) {
  int first = blockIdx.x * blockDim.x + threadIdx.x;
  int stride = blockDim.x;
  for (int i = first; i < n; i += stride) cents[i] += cents[i] * percent / 100;
}

void solve(int* cents, int percent, int n, int blocks, int threads) {
  add_interest<<<blocks, threads>>>(cents, percent, n);
}
