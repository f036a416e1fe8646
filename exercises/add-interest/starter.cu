__global__ void add_interest(int* cents, int percent, int n) {
  // TODO: cover all n accounts, however few threads there are.
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) cents[i] += cents[i] * percent / 100;
}

void solve(int* cents, int percent, int n, int blocks, int threads) {
  add_interest<<<blocks, threads>>>(cents, percent, n);
}
