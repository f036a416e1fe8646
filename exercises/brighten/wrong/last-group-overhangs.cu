// Fails with: out-of-bounds
// Rounding the number of groups up makes the last one reach past the end of the picture.

constexpr int kBlockSize = 256;

__device__ unsigned char brighter(unsigned char pixel, int amount) {
  return min(pixel + amount, 255);
}

__global__ void brighten(unsigned char* pixels, int n, int amount) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  uchar4* groups = reinterpret_cast<uchar4*>(pixels);
  if (i < (n + 3) / 4) {
    uchar4 old = groups[i];
    groups[i] = make_uchar4(brighter(old.x, amount), brighter(old.y, amount),
                            brighter(old.z, amount), brighter(old.w, amount));
  }
}

void solve(unsigned char* pixels, int n, int amount) {
  int threads = (n + 3) / 4;
  int blocks = (threads + kBlockSize - 1) / kBlockSize;
  brighten<<<blocks, kBlockSize>>>(pixels, n, amount);
}
