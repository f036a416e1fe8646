// Fails with: wrong-answer
// The search stops at any row that starts at the entry, and that row may be an empty one.

constexpr int kBlockSize = 256;

__device__ int row_of(int entry, const int* row_starts, int rows) {
  int low = 0;
  int high = rows;
  while (high - low > 1) {
    int middle = (low + high) / 2;
    if (row_starts[middle] == entry) return middle;
    if (row_starts[middle] < entry) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return low;
}

__global__ void scale(const int* row_starts, const int* columns, float* values, int rows,
                      int entries, const float* row_scales, const float* column_scales) {
  int entry = blockIdx.x * blockDim.x + threadIdx.x;
  if (entry >= entries) return;
  int row = row_of(entry, row_starts, rows);
  values[entry] *= row_scales[row] * column_scales[columns[entry]];
}

void solve(const int* row_starts, const int* columns, float* values, int rows, int entries,
           const float* row_scales, const float* column_scales) {
  int blocks = (entries + kBlockSize - 1) / kBlockSize;
  scale<<<blocks, kBlockSize>>>(row_starts, columns, values, rows, entries, row_scales,
                                column_scales);
}
