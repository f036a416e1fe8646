__global__ void fill_table(int factor, int* table, int n) {
  // TODO: let each thread do one round of this loop.
  for (int i = 0; i < n; ++i) table[i] = (i + 1) * factor;
}

void solve(int factor, int* table, int n) {
  // TODO: launch a thread for each element.
  fill_table<<<1, 1>>>(factor, table, n);
}
