__global__ void crop(const int* photo, int photo_width, int left, int top, int* cutout, int width,
                     int height) {
  // The thread's place in the cutout.
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) {
    // Each image is indexed with its own width.
    cutout[y * width + x] = photo[(top + y) * photo_width + left + x];
  }
}

void solve(const int* photo, int photo_width, int left, int top, int* cutout, int width,
           int height) {
  dim3 block(32, 8);
  dim3 grid((width + block.x - 1) / block.x, (height + block.y - 1) / block.y);
  crop<<<grid, block>>>(photo, photo_width, left, top, cutout, width, height);
}
