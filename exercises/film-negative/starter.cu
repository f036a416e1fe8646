#include <cstdio>
#include <cstdlib>

// Ends the program if a CUDA call fails, and says where and why.
#define CHECK(call) check(call, __FILE__, __LINE__)
void check(cudaError_t status, const char* file, int line) {
  if (status == cudaSuccess) return;
  fprintf(stderr, "%s:%d: %s\n", file, line, cudaGetErrorString(status));
  exit(1);
}

constexpr int kThreads = 256;

__global__ void invert(int* pixels, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) pixels[i] = 255 - pixels[i];
}

void solve(int* film, int* device_film, int n) {
  // TODO: make this trip in four chunks that can overlap.
  size_t bytes = n * sizeof(int);
  int blocks = (n + kThreads - 1) / kThreads;
  CHECK(cudaMemcpy(device_film, film, bytes, cudaMemcpyHostToDevice));
  invert<<<blocks, kThreads>>>(device_film, n);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(film, device_film, bytes, cudaMemcpyDeviceToHost));
}
