// Fails with: budget:cudaDeviceSynchronize
// The streams already keep each chain in order. The wait only ties the two chains together.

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

__global__ void subtract(int* values, int amount, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) values[i] -= amount;
}

__global__ void mark_frost(const int* temperatures, int* frost, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) frost[i] = temperatures[i] < 0;
}

__global__ void mark_gales(const int* winds, int* gales, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) gales[i] = winds[i] >= 34;
}

void solve(int* temperatures, int* frost, int* winds, int* gales, int n) {
  int blocks = (n + kThreads - 1) / kThreads;

  cudaStream_t cold, windy;
  CHECK(cudaStreamCreate(&cold));
  CHECK(cudaStreamCreate(&windy));

  subtract<<<blocks, kThreads, 0, cold>>>(temperatures, 2, n);
  subtract<<<blocks, kThreads, 0, windy>>>(winds, 5, n);
  CHECK(cudaDeviceSynchronize());
  mark_frost<<<blocks, kThreads, 0, cold>>>(temperatures, frost, n);
  mark_gales<<<blocks, kThreads, 0, windy>>>(winds, gales, n);
  CHECK(cudaGetLastError());

  CHECK(cudaStreamDestroy(cold));
  CHECK(cudaStreamDestroy(windy));
}
