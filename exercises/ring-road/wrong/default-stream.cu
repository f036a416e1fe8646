// Fails with: api-error
// The launches name no stream, and the default stream may not be used during a capture.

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
  drive<<<blocks, kThreads>>>(road, spare, n);
  drive<<<blocks, kThreads>>>(spare, road, n);
  CHECK(cudaGetLastError());
  CHECK(cudaStreamEndCapture(stream, &graph));

  cudaGraphExec_t two_steps;
  CHECK(cudaGraphInstantiate(&two_steps, graph));
  for (int step = 0; step < steps; step += 2) CHECK(cudaGraphLaunch(two_steps, stream));
  CHECK(cudaStreamSynchronize(stream));

  CHECK(cudaGraphExecDestroy(two_steps));
  CHECK(cudaGraphDestroy(graph));
  CHECK(cudaStreamDestroy(stream));
}
