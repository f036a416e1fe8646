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

// A car moves on if the place ahead is empty, and otherwise stays.
__global__ void drive(const int* before, int* after, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    int behind = before[(i + n - 1) % n];
    int ahead = before[(i + 1) % n];
    after[i] = before[i] == 1 ? ahead : behind;
  }
}

void solve(int* road, int* spare, int n, int steps) {
  int blocks = (n + kThreads - 1) / kThreads;

  // TODO: capture a graph, instantiate it, and launch that in place of the kernels.
  for (int step = 0; step < steps; ++step) {
    drive<<<blocks, kThreads>>>(road, spare, n);
    CHECK(cudaGetLastError());
    int* newest = spare;
    spare = road;
    road = newest;
  }
}
