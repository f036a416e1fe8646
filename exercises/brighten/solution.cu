// Four pixels to a load and four to a store, and the last few singly.

constexpr int kBlockSize = 256;

__device__ unsigned char brighter(unsigned char pixel, int amount) {
  return min(pixel + amount, 255);
}

__global__ void brighten(unsigned char* pixels, int n, int amount) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  // A uchar4 must lie at a multiple of 4, and cudaMalloc's addresses are multiples of 256.
  uchar4* groups = reinterpret_cast<uchar4*>(pixels);
  if (i < n / 4) {
    uchar4 old = groups[i];
    groups[i] = make_uchar4(brighter(old.x, amount), brighter(old.y, amount),
                            brighter(old.z, amount), brighter(old.w, amount));
  }

  // Up to three pixels come after the last whole group.
  int leftover = n / 4 * 4 + i;
  if (leftover < n) pixels[leftover] = brighter(pixels[leftover], amount);
}

void solve(unsigned char* pixels, int n, int amount) {
  int threads = (n + 3) / 4;  // rounded up, so that even one pixel gets a block
  int blocks = (threads + kBlockSize - 1) / kBlockSize;
  brighten<<<blocks, kBlockSize>>>(pixels, n, amount);
}
