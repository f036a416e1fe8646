// What all launches share.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>

#include "sim/address_space.hpp"
#include "sim/platform.hpp"
#include "sim/thread_pool.hpp"

namespace warpwise::sim {

inline constexpr double kCyclesPerNanosecond = 1.98;
inline constexpr std::uint64_t kCyclesPerOperation = 4;  // on a warp's own clock

struct Device {
  // Observed launches use one thread, whatever `threads` says. Seed 0 runs blocks in order.
  Device(Platform& host, unsigned threads, std::uint64_t order_seed)
      : platform(host), memory(host), pool(threads), seed(order_seed) {}

  Platform& platform;
  AddressSpace memory;
  ThreadPool pool;
  std::uint64_t seed;
  std::uint64_t launches = 0;
  std::uint64_t heap_limit = 8 << 20;  // cudaLimitMallocHeapSize
  std::uint64_t heap_used = 0;
  std::atomic<bool> interrupted = false;  // ends a launch's slice early
  std::mutex services;                    // held by a kernel that prints or uses the heap
};

}  // namespace warpwise::sim
