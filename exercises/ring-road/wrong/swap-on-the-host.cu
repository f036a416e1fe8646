// Fails with: wrong-answer
// The graph keeps the pointers from its capture, so every launch repeats the first step.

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
  cudaStream_t stream;
  CHECK(cudaStreamCreate(&stream));

  cudaGraph_t graph;
  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  drive<<<blocks, kThreads, 0, stream>>>(road, spare, n);
  CHECK(cudaGetLastError());
  CHECK(cudaStreamEndCapture(stream, &graph));

  cudaGraphExec_t one_step;
  CHECK(cudaGraphInstantiate(&one_step, graph));
  for (int step = 0; step < steps; ++step) {
    CHECK(cudaGraphLaunch(one_step, stream));
    int* newest = spare;
    spare = road;
    road = newest;
  }
  CHECK(cudaStreamSynchronize(stream));

  CHECK(cudaGraphExecDestroy(one_step));
  CHECK(cudaGraphDestroy(graph));
  CHECK(cudaStreamDestroy(stream));
}
