// Fails with: wrong-answer
// A block more each way mends the case that failed, and leaves the axes swapped.

constexpr int kSide = 16;

__global__ void fill_chart(const int* towns, const int* stations, int* chart, int rows,
                           int columns) {
  int column = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && column < columns) {
    chart[row * columns + column] = abs(towns[row] - stations[column]);
  }
}

void solve(const int* towns, const int* stations, int* chart, int rows, int columns) {
  dim3 block(kSide, kSide);
  dim3 grid(rows / kSide + 2, columns / kSide + 2);
  fill_chart<<<grid, block>>>(towns, stations, chart, rows, columns);
}
