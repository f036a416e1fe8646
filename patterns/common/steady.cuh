// Two kernels that give every timed run the same start: an empty cache and a full queue.
#pragma once

#include <cstddef>

#include "device.cuh"

namespace ladder {

// Reading this much leaves nothing of what the L2 cache held before.
inline std::size_t cache_flushing_bytes() {
  return 4 * static_cast<std::size_t>(device_attribute(cudaDevAttrL2CacheSize));
}

// Reads rather than writes, so that it leaves no dirty lines for a timed run to write back.
static __global__ void flush_cache(int* zeros, std::size_t n) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n && zeros[i] != 0) zeros[i] = 0;
}

// `zeros` is cache_flushing_bytes() long.
inline void queue_cache_flush(void* zeros) {
  constexpr int kBlockSize = 256;
  const std::size_t words = cache_flushing_bytes() / sizeof(int);
  flush_cache<<<words / kBlockSize + 1, kBlockSize>>>(static_cast<int*>(zeros), words);
}

inline constexpr long long kHoldCycles = 200'000;  // about 0.1 ms

// Keeps the GPU busy while the host queues a run, so that no variant is charged for host code.
static __global__ void hold_stream(long long cycles) {
  const long long start = clock64();
  while (clock64() - start < cycles) continue;
}

}  // namespace ladder
