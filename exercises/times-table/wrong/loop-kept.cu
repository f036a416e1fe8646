// Fails with: race
// There are n threads, but each still runs the whole loop, so all of them write every element.

__global__ void fill_table(int factor, int* table, int n) {
  for (int i = 0; i < n; ++i) table[i] = (i + 1) * factor;
}

void solve(int factor, int* table, int n) { fill_table<<<1, n>>>(factor, table, n); }
