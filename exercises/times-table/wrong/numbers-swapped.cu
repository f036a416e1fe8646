// Fails with: wrong-answer
// This launches n blocks of one thread, and threadIdx.x is 0 in every one of them.

__global__ void fill_table(int factor, int* table) {
  int i = threadIdx.x;
  table[i] = (i + 1) * factor;
}

void solve(int factor, int* table, int n) { fill_table<<<n, 1>>>(factor, table); }
