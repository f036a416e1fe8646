// Fails with: budget:sectors
// Another shape of block helps, but a warp still spreads over eight rows.
__global__ void mirror(const unsigned* picture, unsigned* mirrored, int width, int height) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  const int column = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < height && column < width) {
    mirrored[row * width + column] = picture[row * width + (width - 1 - column)];
  }
}

void solve(const unsigned* picture, unsigned* mirrored, int width, int height) {
  const dim3 block(8, 32);
  const dim3 grid((height + block.x - 1) / block.x, (width + block.y - 1) / block.y);
  mirror<<<grid, block>>>(picture, mirrored, width, height);
}
