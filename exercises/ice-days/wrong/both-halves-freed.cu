// Fails with: bad-free
// There is one allocation, and only the pointer to its start can be freed.

#include <cstdio>
#include <cstdlib>

// Ends the program if a CUDA call fails, and says where and why.
#define CHECK(call) check(call, __FILE__, __LINE__)
void check(cudaError_t status, const char* file, int line) {
  if (status == cudaSuccess) return;
  fprintf(stderr, "%s:%d: %s\n", file, line, cudaGetErrorString(status));
  exit(1);
}

constexpr int kThreads = 128;
constexpr int kHours = 24;

__global__ void find_extremes(const int* readings, int* lows, int* highs, int days) {
  int day = blockIdx.x * blockDim.x + threadIdx.x;
  if (day < days) {
    int low = readings[day];
    int high = low;
    for (int hour = 1; hour < kHours; ++hour) {
      int reading = readings[hour * days + day];
      low = min(low, reading);
      high = max(high, reading);
    }
    lows[day] = low;
    highs[day] = high;
  }
}

__global__ void mark_below_zero(const int* values, int* marks, int days) {
  int day = blockIdx.x * blockDim.x + threadIdx.x;
  if (day < days) marks[day] = values[day] < 0;
}

void solve(const int* readings, int* frost_days, int* ice_days, int days) {
  int* lows = nullptr;
  CHECK(cudaMalloc(&lows, 2 * days * sizeof(int)));
  int* highs = lows + days;

  int blocks = (days + kThreads - 1) / kThreads;
  find_extremes<<<blocks, kThreads>>>(readings, lows, highs, days);
  CHECK(cudaGetLastError());

  mark_below_zero<<<blocks, kThreads>>>(lows, frost_days, days);
  CHECK(cudaGetLastError());

  mark_below_zero<<<blocks, kThreads>>>(highs, ice_days, days);
  CHECK(cudaGetLastError());

  CHECK(cudaDeviceSynchronize());
  CHECK(cudaFree(highs));
  CHECK(cudaFree(lows));
}
