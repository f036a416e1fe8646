// The taps in constant memory, and the samples in a tile with a halo on its left.

constexpr int kTaps = 24;
constexpr int kHalo = kTaps - 1;
constexpr int kBlockSize = 256;

__constant__ float constant_taps[kTaps];

__global__ void add_echo(const float* sound, float* out, int n) {
  __shared__ float tile[kHalo + kBlockSize];
  int first = blockIdx.x * kBlockSize;
  for (int place = threadIdx.x; place < kHalo + kBlockSize; place += kBlockSize) {
    int sample = first - kHalo + place;
    tile[place] = sample >= 0 && sample < n ? sound[sample] : 0;
  }
  __syncthreads();

  int i = first + threadIdx.x;
  if (i >= n) return;
  // The silence is in the tile, so this loop needs no test.
  float sum = 0;
  for (int k = 0; k < kTaps; ++k) sum += constant_taps[k] * tile[kHalo + threadIdx.x - k];
  out[i] = sum;
}

void solve(const float* sound, const float* taps, float* out, int n) {
  cudaMemcpyToSymbol(constant_taps, taps, sizeof(constant_taps), 0, cudaMemcpyDeviceToDevice);
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  add_echo<<<blocks, kBlockSize>>>(sound, out, n);
}
