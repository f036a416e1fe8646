constexpr int kThreads = 256;

__global__ void average(const short* voice, const short* music, short* mix, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) mix[i] = (voice[i] + music[i]) / 2;
}

void solve(const short* voice, const short* music, short* mix, int n) {
  // TODO: allocate on the device, and copy in.

  int blocks = (n + kThreads - 1) / kThreads;
  average<<<blocks, kThreads>>>(voice, music, mix, n);  // TODO: these are the host's pointers.

  // TODO: copy out, and free.
}
