// Slow habits of a kernel that is being tuned, each beside its cure.
#include <chrono>
#include <cstdio>

constexpr int kThreads = 256;
constexpr int kTaps = 8;

struct Weights {
  float at[kTaps];
};
__constant__ Weights table;

__global__ void table_by_lane(float* data) {
  data[threadIdx.x] = table.at[threadIdx.x % kTaps];  // lookup in a table
}

__global__ void argument_by_lane(float* data, const __grid_constant__ Weights weights) {
  data[threadIdx.x] = weights.at[threadIdx.x % kTaps];  // lookup in an argument
}

__global__ void table_by_warp(float* data) { data[threadIdx.x] = table.at[threadIdx.x / 32]; }

__global__ void rotated_window(float* data, int steps) {
  float window[kTaps] = {};
  float sum = 0;
  for (int step = 0; step < steps; ++step) {
    window[step % kTaps] = sum + 1;
    for (int i = 0; i < kTaps; ++i) sum += window[(step + i) % kTaps] * table.at[i];  // rotated
  }
  data[threadIdx.x] = sum;
}

__global__ void shifted_window(float* data, int steps) {
  float window[kTaps] = {};
  float sum = 0;
  for (int step = 0; step < steps; ++step) {
    for (int i = kTaps - 1; i > 0; --i) window[i] = window[i - 1];
    window[0] = sum + 1;
    for (int i = 0; i < kTaps; ++i) sum += window[i] * table.at[i];
  }
  data[threadIdx.x] = sum;
}

__device__ __noinline__ float blend(float a, float b, float c) { return a * b + c; }

// printf gives it a stack frame, but the arguments of its calls are no local array.
__global__ void many_calls(float* data, int steps) {
  float sum = 0;
  for (int step = 0; step < steps; ++step) sum = blend(sum, 0.5f, static_cast<float>(step));
  if (sum < 0) printf("%f\n", sum);
  data[threadIdx.x] = sum;
}

template <int kBlocksOnSm>
__global__ void __launch_bounds__(kThreads, kBlocksOnSm) hold_much(float* data, int steps) {
  constexpr int kHeld = 48;
  float held[kHeld];
  for (int i = 0; i < kHeld; ++i) held[i] = static_cast<float>(threadIdx.x + i);
  for (int step = 0; step < steps; ++step) {
#pragma unroll
    for (int i = 0; i < kHeld; ++i) held[i] *= held[(i + 1) % kHeld];
  }
  data[threadIdx.x] = held[0];
}

// For blocks of 16 x 16.
template <int kRowLength, bool kDownColumns>
__global__ void use_tile(float* data) {
  __shared__ float tile[16][kRowLength];
  float& mine = kDownColumns ? tile[threadIdx.x][threadIdx.y] : tile[threadIdx.y][threadIdx.x];
  mine = 1;
  __syncthreads();
  data[threadIdx.y * 16 + threadIdx.x] = mine;
}

template <int kStride>
__global__ void strided(float* data) {
  data[threadIdx.x * kStride] = 1;
}

int main() {
  float* data = nullptr;
  cudaMalloc(&data, 8 * kThreads * sizeof(float));
  const auto start = std::chrono::steady_clock::now();
  table_by_lane<<<1, kThreads>>>(data);
  argument_by_lane<<<1, kThreads>>>(data, {});
  table_by_warp<<<1, kThreads>>>(data);
  rotated_window<<<1, kThreads>>>(data, 20);
  shifted_window<<<1, kThreads>>>(data, 20);
  many_calls<<<1, kThreads>>>(data, 50);
  hold_much<8><<<1, kThreads>>>(data, 2);
  hold_much<2><<<1, kThreads>>>(data, 2);
  const dim3 square(16, 16);
  use_tile<22, false><<<1, square>>>(data);
  use_tile<23, false><<<1, square>>>(data);
  use_tile<48, false><<<1, square>>>(data);
  use_tile<32, true><<<1, square>>>(data);
  strided<4><<<1, kThreads>>>(data);
  strided<8><<<1, kThreads>>>(data);
  cudaFree(data);
  return std::chrono::steady_clock::now() < start ? 1 : 0;
}
