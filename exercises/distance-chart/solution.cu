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
  // A dim3 takes x first, and x runs along a row: it counts the columns.
  dim3 grid((columns + kSide - 1) / kSide, (rows + kSide - 1) / kSide);
  fill_chart<<<grid, block>>>(towns, stations, chart, rows, columns);
}
