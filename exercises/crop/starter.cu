__global__ void crop(const int* photo, int photo_width, int left, int top, int* cutout, int width,
                     int height) {
  // TODO: find this thread's column and row, and copy its pixel.
}

void solve(const int* photo, int photo_width, int left, int top, int* cutout, int width,
           int height) {
  dim3 block(32, 8);
  dim3 grid(1, 1);  // TODO: enough blocks across, and enough down.
  crop<<<grid, block>>>(photo, photo_width, left, top, cutout, width, height);
}
