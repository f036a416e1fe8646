__global__ void fill_table(int factor, int* table) {
  int i = threadIdx.x;  // in place of the loop's counter
  table[i] = (i + 1) * factor;
}

void solve(int factor, int* table, int n) {
  // One block, with a thread for each round of the loop.
  fill_table<<<1, n>>>(factor, table);
}
