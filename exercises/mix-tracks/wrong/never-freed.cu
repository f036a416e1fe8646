// Fails with: leak
// Every call leaves three arrays behind on the device.

constexpr int kThreads = 256;

__global__ void average(const short* voice, const short* music, short* mix, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) mix[i] = (voice[i] + music[i]) / 2;
}

void solve(const short* voice, const short* music, short* mix, int n) {
  size_t bytes = n * sizeof(short);
  short *device_voice, *device_music, *device_mix;
  cudaMalloc(&device_voice, bytes);
  cudaMalloc(&device_music, bytes);
  cudaMalloc(&device_mix, bytes);

  cudaMemcpy(device_voice, voice, bytes, cudaMemcpyHostToDevice);
  cudaMemcpy(device_music, music, bytes, cudaMemcpyHostToDevice);

  int blocks = (n + kThreads - 1) / kThreads;
  average<<<blocks, kThreads>>>(device_voice, device_music, device_mix, n);

  cudaMemcpy(mix, device_mix, bytes, cudaMemcpyDeviceToHost);
}
