__device__ unsigned stretch(unsigned key, int rounds) {
  for (int round = 0; round < rounds; ++round) key = (key ^ (key >> 15)) * 2654435761u + round;
  return key;
}

constexpr int kBlockSize = 256;

__global__ void stretch_keys(const unsigned* keys, const int* rounds, unsigned* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = stretch(keys[i], rounds[i]);
}

void solve(const unsigned* keys, const int* rounds, unsigned* out, int n) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  stretch_keys<<<blocks, kBlockSize>>>(keys, rounds, out, n);
}
