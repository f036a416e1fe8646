// Fails with: budget:overlapped_copies
// The host waits for each chunk before it queues the next, so nothing overlaps.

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
constexpr int kChunks = 4;

__global__ void invert(int* pixels, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) pixels[i] = 255 - pixels[i];
}

void queue_chunk(int* film, int* device_film, int length, cudaStream_t stream) {
  size_t bytes = length * sizeof(int);
  int blocks = (length + kThreads - 1) / kThreads;
  CHECK(cudaMemcpyAsync(device_film, film, bytes, cudaMemcpyHostToDevice, stream));
  invert<<<blocks, kThreads, 0, stream>>>(device_film, length);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpyAsync(film, device_film, bytes, cudaMemcpyDeviceToHost, stream));
}

void solve(int* film, int* device_film, int n) {
  cudaStream_t streams[kChunks];
  for (cudaStream_t& stream : streams) CHECK(cudaStreamCreate(&stream));

  int full_length = (n + kChunks - 1) / kChunks;
  for (int chunk = 0; chunk * full_length < n; ++chunk) {
    int first = chunk * full_length;
    queue_chunk(film + first, device_film + first, min(full_length, n - first), streams[chunk]);
    CHECK(cudaStreamSynchronize(streams[chunk]));
  }

  for (cudaStream_t stream : streams) CHECK(cudaStreamDestroy(stream));
}
