// Fails with: budget:sectors
// threadIdx.x picks the row, so the lanes of a warp read 32 different rows.

constexpr int kColours = 3;

__global__ void halve(const unsigned char* picture, int width, int height, int pitch,
                      unsigned char* small) {
  int y = blockIdx.x * blockDim.x + threadIdx.x;
  int x = blockIdx.y * blockDim.y + threadIdx.y;
  int small_width = (width + 1) / 2;
  int small_height = (height + 1) / 2;
  if (x >= small_width || y >= small_height) return;

  const unsigned char* upper = picture + 2 * y * pitch;
  const unsigned char* lower = picture + min(2 * y + 1, height - 1) * pitch;
  int left = 2 * x * kColours;
  int right = min(2 * x + 1, width - 1) * kColours;
  for (int c = 0; c < kColours; ++c) {
    int sum = upper[left + c] + upper[right + c] + lower[left + c] + lower[right + c];
    small[(y * small_width + x) * kColours + c] = sum / 4;
  }
}

void solve(const unsigned char* picture, int width, int height, int pitch, unsigned char* small) {
  dim3 block(32, 8);
  dim3 grid((height + 2 * block.x - 1) / (2 * block.x), (width + 2 * block.y - 1) / (2 * block.y));
  halve<<<grid, block>>>(picture, width, height, pitch, small);
}
