// Fails with: out-of-bounds
// The list has room for four times the usual number of long jobs, but a block may have 256.

__device__ unsigned stretch(unsigned key, int rounds) {
  for (int round = 0; round < rounds; ++round) key = (key ^ (key >> 15)) * 2654435761u + round;
  return key;
}

constexpr int kBlockSize = 256;
constexpr int kMostShortRounds = 8;

__global__ void stretch_keys(const unsigned* keys, const int* rounds, unsigned* out, int n) {
  __shared__ int long_jobs[64];
  __shared__ int long_count;
  if (threadIdx.x == 0) long_count = 0;
  __syncthreads();

  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    if (rounds[i] <= kMostShortRounds) {
      out[i] = stretch(keys[i], rounds[i]);
    } else {
      long_jobs[atomicAdd(&long_count, 1)] = i;
    }
  }
  __syncthreads();

  if (threadIdx.x < long_count) {
    int job = long_jobs[threadIdx.x];
    out[job] = stretch(keys[job], rounds[job]);
  }
}

void solve(const unsigned* keys, const int* rounds, unsigned* out, int n) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  stretch_keys<<<blocks, kBlockSize>>>(keys, rounds, out, n);
}
