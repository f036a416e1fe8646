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
constexpr int kProducts = 16;

__global__ void look_up(const int* basket, const int* list, int* prices, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) prices[i] = list[basket[i]];
}

void solve(const int* basket, const int* price_lists, int* prices, int n, int shops) {
  int* list = nullptr;
  CHECK(cudaMallocManaged(&list, kProducts * sizeof(int)));

  int blocks = (n + kThreads - 1) / kThreads;
  for (int shop = 0; shop < shops; ++shop) {
    for (int p = 0; p < kProducts; ++p) list[p] = price_lists[shop * kProducts + p];
    look_up<<<blocks, kThreads>>>(basket, list, prices + shop * n, n);
    CHECK(cudaGetLastError());
  }

  CHECK(cudaDeviceSynchronize());
  CHECK(cudaFree(list));
}
