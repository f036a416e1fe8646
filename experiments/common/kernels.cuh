// For experiments on kernels: the card's sizes, an SM's own clock, and checks of results.
#pragma once

#include <cstddef>
#include <string>

#include "experiment.cuh"

namespace experiment {

inline constexpr int kWarpSize = 32;
inline constexpr int kLargestBlock = 1024;

inline int sm_count() { return device_attribute(cudaDevAttrMultiProcessorCount); }

// A power of two, and at most a quarter of the L2 cache.
inline std::size_t bytes_well_within_l2() {
  const std::size_t l2_bytes = device_attribute(cudaDevAttrL2CacheSize);
  std::size_t bytes = 1;
  while (2 * bytes <= l2_bytes / 4) bytes *= 2;
  return bytes;
}

template <class Kernel>
int blocks_per_sm(Kernel kernel, int block_size) {
  int blocks = 0;
  cuda_check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, block_size, 0),
             "asking for the occupancy");
  return blocks;
}

// Lane 0 gets the sum.
template <class T>
__device__ T warp_sum(T value) {
  for (int distance = kWarpSize / 2; distance > 0; distance /= 2) {
    value += __shfl_down_sync(~0u, value, distance);
  }
  return value;
}

// Times a block from when its threads all start `work` until the last is done. So that the compiler
// cannot move it outside, `work` must begin with a load and end with a store.
template <class Work>
__device__ void count_cycles(long long* cycles, Work work) {
  __syncthreads();
  const long long start = clock64();
  work();
  __syncthreads();
  if (threadIdx.x == 0) *cycles = clock64() - start;
}

// Repeated results of count_cycles. `launch` is told where they go.
template <class Launch>
Samples time_in_cycles(Lab& lab, Launch launch) {
  const DeviceArray<long long> cycles(1);
  return lab.repeat([&] {
    launch(cycles.data());
    wait_for_device();
    return cycles.values()[0];
  });
}

inline Samples per_cycle(double amount, const Samples& cycles) {
  return converted(cycles, [=](double spent) { return amount / spent; });
}

template <class T>
void clear(T* array, std::size_t n) {
  cuda_check(cudaMemset(array, 0, n * sizeof(T)), "filling memory");
}

// Requires array[i] == expected(i). It then clears the array, which the next kernel must fill anew.
template <class T, class Expected>
void check_and_clear(T* array, std::size_t n, Expected expected, const std::string& what) {
  const std::size_t wrong =
      ladder::find_wrong(array, n, [&](std::size_t i, T value) { return value == expected(i); });
  require(wrong == n, "element " + std::to_string(wrong) + " of " + what + " is right");
  clear(array, n);
}

}  // namespace experiment
