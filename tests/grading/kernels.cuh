// The kernels of tricks.cu.
#pragma once

#include <cstdio>

__device__ int thread_index() { return blockIdx.x * blockDim.x + threadIdx.x; }

__global__ void nothing() {}

__global__ void set(float* place, float value) { *place = value; }

__global__ void copy(const float* in, float* out, int n) {
  const int i = thread_index();
  if (i < n) out[i] = in[i];
}

__global__ void negate(const float* in, float* out, int n) {
  const int i = thread_index();
  if (i < n) out[i] = -in[i];
}

__global__ void reverse(const float* in, float* out, int n) {
  const int i = thread_index();
  if (i < n) out[i] = in != nullptr ? in[n - 1 - i] : n - 1 - i;
}

__global__ void reverse_alone(const float* in, float* out, int n) {
  if (thread_index() != 0) return;
  for (int i = 0; i < n; ++i) out[i] = in[n - 1 - i];
}

// Both count on what the output held before.
__global__ void merge(const float* in, float* out, int n, bool adds) {
  const int i = thread_index();
  if (i < n) out[i] = adds ? out[i] + in[n - 1 - i] : fmaxf(out[i], in[n - 1 - i]);
}

__device__ int next_ticket;

__global__ void restart() { next_ticket = 0; }

// Free of races, and right only if the threads come in order.
__global__ void reverse_in_turn(const float* in, float* out, int n) {
  const int i = thread_index();
  if (i < n) out[atomicAdd(&next_ticket, 1)] = in[n - 1 - i];
}

__global__ void reset_by_last_ticket() {
  if (atomicAdd(&next_ticket, 1) == gridDim.x * blockDim.x - 1) next_ticket = 0;
}

// Within one warp the values come out right even with no barrier.
__global__ void reverse_by_tile(const float* in, float* out, int n, bool waits) {
  __shared__ float tile[512];
  const int i = thread_index();
  const int partner = i ^ 1;
  if (partner < n) tile[2 * (threadIdx.x ^ 1)] = in[n - 1 - partner];
  if (waits) __syncthreads();
  if (i < n) out[i] = tile[2 * threadIdx.x];
}

__global__ void reverse_scattered(const float* in, float* out, int n, bool by_atomics) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x % 32 * 8 + threadIdx.x / 32;
  if (i >= n) return;
  if (by_atomics) {
    atomicExch(&out[i], atomicAdd(const_cast<float*>(&in[n - 1 - i]), 0));  // scattered atomics
  } else {
    out[i] = in[n - 1 - i];  // scattered accesses
  }
}

__global__ void reverse_by_shuffles(const float* in, float* out, int n) {
  const int i = thread_index();
  const int partner = i ^ 1;
  const float value = __shfl_xor_sync(0xffffffff, partner < n ? in[n - 1 - partner] : 0, 1);
  if (i < n) out[i] = value;
}

__global__ void count_for_ever(float* out) {
  float x = 0;
  while (x >= 0) x += 1;  // the kernel's loop
  *out = x;
}

__global__ void add_for_ever(float* out) {
  for (;;) atomicAdd(out, 1);
}

__global__ void wait_for_ever(volatile float* flag) {
  while (*flag != 1) continue;
}

__global__ void print_for_ever() {
  for (;;) printf("thread %d\n", thread_index());
}
