// Launches, and questions about kernels.
#include <algorithm>
#include <array>
#include <utility>

#include "cudart/api/api.hpp"
#include "cudart/device/h100.hpp"
#include "cudart/device/occupancy.hpp"
#include "cudart/graph/capture.hpp"
#include "cudart/host/lock.hpp"
#include "cudart/queue/stream.hpp"

namespace {

struct PushedLaunch {
  LaunchShape shape;
  cudaStream_t stream = nullptr;
  Origin origin = 0;
};

// A launch's arguments may launch kernels too, so <<<...>>> configurations nest.
thread_local std::array<PushedLaunch, 16> pushed_launches;
thread_local std::size_t pushed_count = 0;
thread_local Origin popped_origin = 0;

cudaError_t launch_kernel(const void* function, const LaunchShape& shape, void** arguments,
                          cudaStream_t stream) {
  const Origin origin = std::exchange(popped_origin, 0);
  return device_call("the launch", [&] {
    set_call_site(origin);
    const StreamPointer target = stream_at(stream);
    try {
      wait_if_launches_block(submit(*target, plan_kernel_call(function, shape, arguments)));
    } catch (const Failure&) {
      if (target->capture) target->capture->invalidated = true;
      throw;
    }
  });
}

// The rest are hints, or allow an overlap that need not happen.
void apply_launch_attribute(const cudaLaunchAttribute& option, LaunchShape& shape,
                            std::vector<cudaEvent_t>& events_to_record) {
  const cudaLaunchAttributeValue& value = option.val;
  if (option.id == cudaLaunchAttributeCooperative) {
    shape.cooperative = value.cooperative != 0;
  } else if (option.id == cudaLaunchAttributeClusterDimension) {
    if (value.clusterDim.x * value.clusterDim.y * value.clusterDim.z > 1) refuse_clusters();
  } else if (option.id == cudaLaunchAttributeProgrammaticEvent) {
    events_to_record.push_back(value.programmaticEvent.event);
  } else if (option.id == cudaLaunchAttributeLaunchCompletionEvent) {
    events_to_record.push_back(value.launchCompletionEvent.event);
  }
}

void set_dynamic_shared_limit(Function& function, int bytes) {
  const int fixed = static_cast<int>(function.resources.shared_bytes);
  const int most = attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin);
  if (bytes < 0 || bytes > most - fixed) {
    throw Failure{
        .message = fmt::format("a block cannot have {} bytes of dynamic shared memory", bytes),
        .help = fmt::format("an H100 allows {} in all, and this kernel's own arrays "
                            "take {}.",
                            most, fixed),
        .learn_more = "/glossary/shared-memory"};
  }
  function.dynamic_shared_limit = bytes;
}

}  // namespace

extern "C" {

unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared, cudaStream_t stream) {
  const Locked locked;
  pushed_launches[pushed_count++ % pushed_launches.size()] = {
      {grid, block, shared}, stream, capture_origin()};
  return 0;
}

cudaError_t __cudaPopCallConfiguration(dim3* grid, dim3* block, size_t* shared,
                                       cudaStream_t* stream) {
  if (pushed_count == 0) {
    return host_call("the launch", [] {
      throw Failure{.code = cudaErrorMissingConfiguration,
                    .kind = "bad-launch",
                    .message = "a kernel is called like an ordinary function, and never runs",
                    .help = "launch it with <<<blocks, threads>>>, also through a pointer."};
    });
  }
  const PushedLaunch& pushed = pushed_launches[--pushed_count % pushed_launches.size()];
  *grid = pushed.shape.grid;
  *block = pushed.shape.block;
  *shared = pushed.shape.dynamic_shared_bytes;
  *stream = pushed.stream;
  popped_origin = pushed.origin;
  return cudaSuccess;
}

// A kernel's handle is the address of its host function, so every call takes either.
cudaError_t __cudaGetKernel(cudaKernel_t* kernel, const void* function) {
  *kernel = static_cast<cudaKernel_t>(const_cast<void*>(function));
  return cudaSuccess;
}

cudaError_t cudaGetKernel(cudaKernel_t* kernel, const void* function) {
  return device_call(
      __func__, [&] { __cudaGetKernel(&result(kernel), function_at(function).host_function); });
}

cudaError_t __cudaLaunchKernel(cudaKernel_t kernel, dim3 grid, dim3 block, void** arguments,
                               size_t shared, cudaStream_t stream) {
  return launch_kernel(kernel, {grid, block, shared}, arguments, stream);
}

cudaError_t cudaLaunchKernel(const void* function, dim3 grid, dim3 block, void** arguments,
                             size_t shared, cudaStream_t stream) {
  return launch_kernel(function, {grid, block, shared}, arguments, stream);
}

cudaError_t cudaLaunchCooperativeKernel(const void* function, dim3 grid, dim3 block,
                                        void** arguments, size_t shared, cudaStream_t stream) {
  return launch_kernel(function, {grid, block, shared, true}, arguments, stream);
}

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* config, const void* function,
                                void** arguments) {
  return device_call("the launch", [&] {
    LaunchShape shape{given(config).gridDim, config->blockDim, config->dynamicSmemBytes};
    std::vector<cudaEvent_t> events_to_record;
    for (const cudaLaunchAttribute& option : list_from(config->attrs, config->numAttrs)) {
      apply_launch_attribute(option, shape, events_to_record);
    }
    launch_kernel(function, shape, arguments, config->stream);
    for (cudaEvent_t event : events_to_record) cudaEventRecord(event, config->stream);
  });
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, const void* host_function) {
  return device_call(__func__, [&] {
    const Function& function = function_at(host_function);
    result(attributes) = {.sharedSizeBytes = function.resources.shared_bytes,
                          .constSizeBytes = function.constant_bytes,
                          .localSizeBytes = function.resources.local_bytes,
                          .maxThreadsPerBlock = block_thread_limit(function),
                          .numRegs = static_cast<int>(function.resources.registers),
                          .ptxVersion = static_cast<int>(function.architecture),
                          .binaryVersion = 10 * attribute(cudaDevAttrComputeCapabilityMajor),
                          .maxDynamicSharedSizeBytes = dynamic_shared_limit(function),
                          .preferredShmemCarveout = function.carveout};
  });
}

cudaError_t cudaFuncSetAttribute(const void* host_function, cudaFuncAttribute which, int value) {
  return device_call(__func__, [&] {
    Function& function = function_at(host_function);
    if (which == cudaFuncAttributeMaxDynamicSharedMemorySize) {
      set_dynamic_shared_limit(function, value);
    } else if (which == cudaFuncAttributePreferredSharedMemoryCarveout) {
      if (value < cudaSharedmemCarveoutDefault || value > 100) fail_on_value("percentage", value);
      function.carveout = value;
    } else if (which >= cudaFuncAttributeClusterDimMustBeSet && which < cudaFuncAttributeMax) {
      refuse_clusters();
    } else {
      fail_on_value("attribute", which);
    }
  });
}

cudaError_t cudaFuncSetCacheConfig(const void* function, cudaFuncCache /*hint*/) {
  return device_call(__func__, [&] { function_at(function); });
}

cudaError_t cudaFuncSetSharedMemConfig(const void* function, cudaSharedMemConfig /*hint*/) {
  return device_call(__func__, [&] { function_at(function); });
}

cudaError_t cudaFuncGetName(const char** name, const void* function) {
  return device_call(__func__, [&] { result(name) = function_at(function).kernel->name.c_str(); });
}

cudaError_t cudaFuncGetParamInfo(const void* function, size_t index, size_t* offset, size_t* size) {
  return device_call(__func__, [&] {
    const auto& parameters = function_at(function).kernel->parameters;
    // Asking until this fails is the way to count them.
    if (index >= parameters.size()) fail_quietly(cudaErrorInvalidValue);
    result(offset) = parameters[index].offset;
    set_if_asked(size, parameters[index].size);
  });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* function,
                                                          int threads, size_t shared) {
  return device_call(__func__, [&] {
    if (threads <= 0) fail_on_value("block size", threads);
    result(blocks) = blocks_per_multiprocessor(function_at(function), threads, shared);
  });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks,
                                                                   const void* function,
                                                                   int threads, size_t shared,
                                                                   unsigned /*flags*/) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, function, threads, shared);
}

cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t* bytes, const void* host_function,
                                                      int blocks, int threads) {
  return device_call(__func__, [&] {
    const Function& function = function_at(host_function);
    const auto fits = [&](size_t shared) {
      return blocks_per_multiprocessor(function, threads, shared) >= blocks;
    };
    if (blocks <= 0 || !fits(0)) fail_on_value("number of blocks", blocks);
    size_t most = 0;
    for (size_t step = size_t{1} << 17; step != 0; step /= 2) {
      if (fits(most + step)) most += step;
    }
    // A card's answer leaves out what the system keeps of each block's share.
    const size_t reserved = attribute(cudaDevAttrReservedSharedMemoryPerBlock);
    result(bytes) = std::min<size_t>(most + reserved, dynamic_shared_limit(function));
  });
}

}  // extern "C"
