// Fails with: budget:global_requests
// A thread takes four pixels, but each still needs a load and a store of its own.

constexpr int kBlockSize = 256;

__device__ unsigned char brighter(unsigned char pixel, int amount) {
  return min(pixel + amount, 255);
}

__global__ void brighten(unsigned char* pixels, int n, int amount) {
  int first = 4 * (blockIdx.x * blockDim.x + threadIdx.x);
  for (int i = first; i < min(first + 4, n); ++i) pixels[i] = brighter(pixels[i], amount);
}

void solve(unsigned char* pixels, int n, int amount) {
  int blocks = (n + 4 * kBlockSize - 1) / (4 * kBlockSize);
  brighten<<<blocks, kBlockSize>>>(pixels, n, amount);
}
