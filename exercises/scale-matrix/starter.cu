constexpr int kBlockSize = 256;

__global__ void scale(const int* row_starts, const int* columns, float* values, int rows,
                      const float* row_scales, const float* column_scales) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  for (int entry = row_starts[row]; entry < row_starts[row + 1]; ++entry) {
    values[entry] *= row_scales[row] * column_scales[columns[entry]];
  }
}

void solve(const int* row_starts, const int* columns, float* values, int rows,
           [[maybe_unused]] int entries, const float* row_scales, const float* column_scales) {
  int blocks = (rows + kBlockSize - 1) / kBlockSize;
  scale<<<blocks, kBlockSize>>>(row_starts, columns, values, rows, row_scales, column_scales);
}
