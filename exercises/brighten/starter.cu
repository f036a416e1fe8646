constexpr int kBlockSize = 256;

__device__ unsigned char brighter(unsigned char pixel, int amount) {
  return min(pixel + amount, 255);
}

__global__ void brighten(unsigned char* pixels, int n, int amount) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) pixels[i] = brighter(pixels[i], amount);
}

void solve(unsigned char* pixels, int n, int amount) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  brighten<<<blocks, kBlockSize>>>(pixels, n, amount);
}
