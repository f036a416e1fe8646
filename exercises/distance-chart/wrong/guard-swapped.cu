// Fails with: out-of-bounds
// The guard now agrees with the grid, but neither agrees with the chart.

constexpr int kSide = 16;

__global__ void fill_chart(const int* towns, const int* stations, int* chart, int rows,
                           int columns) {
  int column = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < columns && column < rows) {
    chart[row * columns + column] = abs(towns[row] - stations[column]);
  }
}

void solve(const int* towns, const int* stations, int* chart, int rows, int columns) {
  dim3 block(kSide, kSide);
  dim3 grid((rows + kSide - 1) / kSide, (columns + kSide - 1) / kSide);
  fill_chart<<<grid, block>>>(towns, stations, chart, rows, columns);
}
