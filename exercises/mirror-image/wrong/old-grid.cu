// Fails with: wrong-answer
// The kernel's x and y have changed places, and the grid's have not.
__global__ void mirror(const unsigned* picture, unsigned* mirrored, int width, int height) {
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < height && column < width) {
    mirrored[row * width + column] = picture[row * width + (width - 1 - column)];
  }
}

void solve(const unsigned* picture, unsigned* mirrored, int width, int height) {
  const dim3 block(32, 8);
  const dim3 grid((height + block.x - 1) / block.x, (width + block.y - 1) / block.y);
  mirror<<<grid, block>>>(picture, mirrored, width, height);
}
