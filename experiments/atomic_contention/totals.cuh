// Ways to add up an array in one counter, with fewer and fewer atomics.
#pragma once

#include "../common/kernels.cuh"

namespace experiment {

inline constexpr int kBlockSize = 256;

// #region thread
template <class T>
__global__ void add_by_thread(const T* values, T* total) {
  atomicAdd(total, values[blockIdx.x * blockDim.x + threadIdx.x]);
}
// #endregion

__global__ void add_by_warp(const float* values, float* total) {
  const float sum = warp_sum(values[blockIdx.x * blockDim.x + threadIdx.x]);
  if (threadIdx.x % kWarpSize == 0) atomicAdd(total, sum);
}

__global__ void add_by_block(const float* values, float* total) {
  constexpr int kWarps = kBlockSize / kWarpSize;
  __shared__ float of_warp[kWarps];
  float sum = warp_sum(values[blockIdx.x * blockDim.x + threadIdx.x]);
  if (threadIdx.x % kWarpSize == 0) of_warp[threadIdx.x / kWarpSize] = sum;
  __syncthreads();
  if (threadIdx.x != 0) return;
  for (int warp = 1; warp < kWarps; ++warp) sum += of_warp[warp];
  atomicAdd(total, sum);
}

template <class T>
void measure_total(Lab& lab, const std::string& series, void (*kernel)(const T*, T*)) {
  const int n = lab.sized(1 << 22, 1024);
  const DeviceArray<T> values(n), total(1);
  ladder::upload(values.data(), n, [](std::size_t i) { return static_cast<T>(i % 4); });
  const Samples times = lab.repeat([&] {
    clear(total.data(), 1);
    return lab.device_us(
        [&] { kernel<<<n / kBlockSize, kBlockSize>>>(values.data(), total.data()); });
  });
  require(total.values()[0] == n / 4 * (0 + 1 + 2 + 3), "the total of " + series + " is right");
  lab.record_case({"time for a total", "us"}, series, times);
}

inline void measure_totals(Lab& lab) {
  measure_total(lab, "floats by thread", add_by_thread<float>);
  measure_total(lab, "ints by thread", add_by_thread<int>);
  measure_total(lab, "floats by warp", add_by_warp);
  measure_total(lab, "floats by block", add_by_block);
}

}  // namespace experiment
