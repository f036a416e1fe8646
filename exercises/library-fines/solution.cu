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
constexpr int kCentsPerDay = 15;
constexpr int kHighestFine = 500;

__global__ void set_fines(const int* days_late, int* fines, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) fines[i] = min(days_late[i] * kCentsPerDay, kHighestFine);
}

void solve(const int* days_late, int* fines, int n) {
  if (n == 0) return;  // a grid of no blocks would be refused
  int blocks = (n + kThreads - 1) / kThreads;
  set_fines<<<blocks, kThreads>>>(days_late, fines, n);
  CHECK(cudaGetLastError());
}
