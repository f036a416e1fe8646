// A thread for each entry, which finds its row by a binary search.

constexpr int kBlockSize = 256;

// The last row that starts at or before the entry. Any others with the same start are empty.
__device__ int row_of(int entry, const int* row_starts, int rows) {
  int low = 0;      // this row starts at or before the entry
  int high = rows;  // and this one after it
  while (high - low > 1) {
    int middle = (low + high) / 2;
    if (row_starts[middle] <= entry) {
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
