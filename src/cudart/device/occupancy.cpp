#include "cudart/device/occupancy.hpp"

#include <cuda_occupancy.h>
#include <cuda_runtime_api.h>

#include <algorithm>

#include "cudart/device/h100.hpp"

namespace warpwise::cudart {
namespace {

cudaOccDeviceProp occupancy_properties() {
  cudaDeviceProp properties;
  write_properties(&properties, CUDART_VERSION / 1000);
  return {properties};
}

}  // namespace

int register_thread_limit(const Function& function) {
  // Each quarter of an SM has its own registers, and hands them to a thread 8 at a time.
  constexpr int kQuarters = 4;
  constexpr int kGranule = 8;
  const int warp_size = attribute(cudaDevAttrWarpSize);
  const int granules = std::max<int>(1, (function.resources.registers + kGranule - 1) / kGranule);
  const int warps_per_quarter =
      attribute(cudaDevAttrMaxRegistersPerBlock) / kQuarters / (granules * kGranule * warp_size);
  return warps_per_quarter * kQuarters * warp_size;
}

int block_thread_limit(const Function& function) {
  const int limit =
      std::min(attribute(cudaDevAttrMaxThreadsPerBlock), register_thread_limit(function));
  const int bound = static_cast<int>(function.kernel->max_threads);
  return bound == 0 ? limit : std::min(limit, bound);
}

int dynamic_shared_limit(const Function& function) {
  return function.dynamic_shared_limit.value_or(attribute(cudaDevAttrMaxSharedMemoryPerBlock) -
                                                static_cast<int>(function.resources.shared_bytes));
}

report::Occupancy occupancy_of(const Function& function, int threads, std::size_t dynamic_shared) {
  static const cudaOccDeviceProp properties = occupancy_properties();
  cudaOccFuncAttributes kernel;
  kernel.maxThreadsPerBlock = block_thread_limit(function);
  kernel.numRegs = static_cast<int>(function.resources.registers);
  kernel.sharedSizeBytes = function.resources.shared_bytes;
  kernel.shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN;
  kernel.maxDynamicSharedSizeBytes = dynamic_shared_limit(function);
  kernel.numBlockBarriers = 1;
  cudaOccDeviceState state;
  state.carveoutConfig = function.carveout;
  cudaOccResult occupancy{};
  const cudaOccError status = cudaOccMaxActiveBlocksPerMultiprocessor(
      &occupancy, &properties, &kernel, &state, threads, dynamic_shared);
  if (status != CUDA_OCC_SUCCESS) return {};
  const auto count = [](auto number) { return static_cast<std::uint32_t>(number); };
  return {.registers = function.resources.registers,
          .shared_bytes = count(function.resources.shared_bytes + dynamic_shared),
          .blocks_by_warps = count(occupancy.blockLimitWarps),
          .blocks_by_registers = count(occupancy.blockLimitRegs),
          .blocks_by_shared = count(occupancy.blockLimitSharedMem),
          .blocks = count(occupancy.activeBlocksPerMultiprocessor),
          .local_bytes = function.resources.local_bytes};
}

int blocks_per_multiprocessor(const Function& function, int threads, std::size_t dynamic_shared) {
  return static_cast<int>(occupancy_of(function, threads, dynamic_shared).blocks);
}

}  // namespace warpwise::cudart
