// Device, pinned, registered and managed memory.
#include <algorithm>

#include "cudart/api/api.hpp"
#include "cudart/device/h100.hpp"
#include "cudart/graph/capture.hpp"
#include "cudart/host/host_platform.hpp"
#include "cudart/queue/scheduler.hpp"

namespace {

void allocate_for_program(void** pointer, size_t size, Family family, unsigned flags = 0) {
  result(pointer) = nullptr;
  check_unsafe_call_is_allowed();
  if (size == 0) return;
  const AllocationPointer allocation = reserve(size, family);
  allocation->flags = flags;
  *pointer = give_to_program(allocation);
}

void free_for_program(const void* pointer, Family family) {
  if (pointer == nullptr) return;
  check_unsafe_call_is_allowed();
  const AllocationPointer kept_while_work_runs = take_from_program(pointer, family);
  wait_for_all();
}

size_t saturating_product(size_t a, size_t b) {
  size_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? SIZE_MAX : product;
}

Advice& advice_on(const void* pointer, size_t size) {
  const sim::Region* region = device().memory.find(address_of(pointer));
  if (region == nullptr || region->kind != sim::RegionKind::kManaged) {
    fail(cudaErrorInvalidValue, fmt::format("{} needs managed memory", call_name()),
         "pass a pointer from cudaMallocManaged, or leave this call out.");
  }
  if (!region->holds(address_of(pointer), size)) {
    throw Failure{.message = fmt::format("{} bytes at offset {} do not fit in {}", size,
                                         address_of(pointer) - region->base, describe(*region)),
                  .help = "pass the size that was allocated.",
                  .related = history_of(*region)};
  }
  static std::map<const sim::Region*, Advice> on_variables;
  const AllocationPointer allocation = allocation_holding(pointer);
  return allocation ? allocation->advice : on_variables[region];
}

int processor_at(cudaMemLocation location) {
  if (location.type == cudaMemLocationTypeInvalid) fail_on_value("location type", location.type);
  if (location.type != cudaMemLocationTypeDevice) return cudaCpuDeviceId;
  check_device_number(location.id);
  return location.id;
}

int location_type_of(int processor) {
  if (processor == cudaInvalidDeviceId) return cudaMemLocationTypeInvalid;
  return processor == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice;
}

std::vector<int> read_advice(const Advice& advice, cudaMemRangeAttribute which) {
  switch (which) {
    case cudaMemRangeAttributeReadMostly:
      return {advice.read_mostly ? 1 : 0};
    case cudaMemRangeAttributeAccessedBy:
      return advice.accessed_by;
    case cudaMemRangeAttributePreferredLocation:
    case cudaMemRangeAttributePreferredLocationId:
      return {advice.preferred_location};
    case cudaMemRangeAttributePreferredLocationType:
      return {location_type_of(advice.preferred_location)};
    case cudaMemRangeAttributeLastPrefetchLocation:
    case cudaMemRangeAttributeLastPrefetchLocationId:
      return {advice.last_prefetch};
    case cudaMemRangeAttributeLastPrefetchLocationType:
      return {location_type_of(advice.last_prefetch)};
    default:
      fail_on_value("attribute", which);
  }
}

}  // namespace

cudaError_t cudart::prefetch(const void* pointer, size_t size, cudaMemLocation location,
                             unsigned flags, cudaStream_t stream) {
  return device_call("cudaMemPrefetchAsync", [&] {
    check_flags(flags, 0);
    advice_on(pointer, size).last_prefetch = processor_at(location);
    submit(*stream_at(stream), Marker{});
  });
}

cudaError_t cudart::advise(const void* pointer, size_t size, cudaMemoryAdvise advice,
                           cudaMemLocation location) {
  return device_call("cudaMemAdvise", [&] {
    Advice& kept = advice_on(pointer, size);
    if (advice == cudaMemAdviseSetReadMostly || advice == cudaMemAdviseUnsetReadMostly) {
      kept.read_mostly = advice == cudaMemAdviseSetReadMostly;
    } else if (advice == cudaMemAdviseSetPreferredLocation) {
      kept.preferred_location = processor_at(location);
    } else if (advice == cudaMemAdviseUnsetPreferredLocation) {
      kept.preferred_location = cudaInvalidDeviceId;
    } else if (advice == cudaMemAdviseSetAccessedBy || advice == cudaMemAdviseUnsetAccessedBy) {
      std::erase(kept.accessed_by, processor_at(location));
      if (advice == cudaMemAdviseSetAccessedBy) kept.accessed_by.push_back(processor_at(location));
    } else {
      fail_on_value("piece of advice", advice);
    }
  });
}

extern "C" {

cudaError_t cudaMalloc(void** pointer, size_t size) {
  return device_call(__func__, [&] { allocate_for_program(pointer, size, Family::kDevice); });
}

cudaError_t cudaMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height) {
  return device_call(__func__, [&] {
    const size_t unit = attribute(cudaDevAttrTextureAlignment);
    result(pitch) = saturating_product(width / unit + (width % unit != 0 ? 1 : 0), unit);
    cudaMalloc(pointer, saturating_product(*pitch, height));
  });
}

cudaError_t cudaMalloc3D(cudaPitchedPtr* memory, cudaExtent extent) {
  return device_call(__func__, [&] {
    result(memory) = {.xsize = extent.width, .ysize = extent.height};
    cudaMallocPitch(&memory->ptr, &memory->pitch, extent.width,
                    saturating_product(extent.height, extent.depth));
  });
}

cudaError_t cudaMallocManaged(void** pointer, size_t size, unsigned flags) {
  return device_call(__func__, [&] {
    if (flags != cudaMemAttachGlobal && flags != cudaMemAttachHost) fail_on_value("flag", flags);
    allocate_for_program(pointer, size, Family::kManaged);
  });
}

cudaError_t cudaHostAlloc(void** pointer, size_t size, unsigned flags) {
  return device_call(__func__, [&] {
    check_flags(flags, cudaHostAllocPortable | cudaHostAllocMapped | cudaHostAllocWriteCombined);
    allocate_for_program(pointer, size, Family::kPinned, flags);
  });
}

cudaError_t cudaMallocHost(void** pointer, size_t size) {
  return device_call(__func__, [&] { cudaHostAlloc(pointer, size, cudaHostAllocDefault); });
}

cudaError_t cudaHostRegister(void* pointer, size_t size, unsigned flags) {
  return device_call(__func__, [&] {
    check_flags(flags, cudaHostRegisterPortable | cudaHostRegisterMapped |
                           cudaHostRegisterIoMemory | cudaHostRegisterReadOnly);
    if (size == 0) fail_on_value("size", 0);
    if (pointer == nullptr || sim::is_device_address(address_of(pointer))) {
      fail(cudaErrorInvalidValue, "cudaHostRegister needs a pointer to host memory",
           "pass memory from malloc or new, or an array of the host's.");
    }
    const AllocationPointer allocation = register_host_memory(pointer, size);
    allocation->flags = flags & (cudaHostRegisterPortable | cudaHostRegisterMapped);
    allocation->may_be_guarded =
        (flags & (cudaHostRegisterIoMemory | cudaHostRegisterReadOnly)) == 0;
    give_to_program(allocation);
  });
}

cudaError_t cudaFree(void* pointer) {
  return device_call(__func__, [&] { free_for_program(pointer, Family::kDevice); });
}

cudaError_t cudaFreeHost(void* pointer) {
  return device_call(__func__, [&] { free_for_program(pointer, Family::kPinned); });
}

cudaError_t cudaHostUnregister(void* pointer) {
  return device_call(__func__, [&] { free_for_program(pointer, Family::kRegistered); });
}

cudaError_t cudaHostGetDevicePointer(void** on_device, void* on_host, unsigned flags) {
  return device_call(__func__, [&] {
    check_flags(flags, 0);
    const sim::Address address = address_of(on_host);
    if (sim::is_device_address(address) || device().memory.find(address) == nullptr) {
      fail(cudaErrorInvalidValue, "only pinned host memory has a device pointer",
           "allocate it with cudaHostAlloc, or pin it with cudaHostRegister.");
    }
    result(on_device) = on_host;
  });
}

cudaError_t cudaHostGetFlags(unsigned* flags, void* pointer) {
  return device_call(__func__, [&] {
    const AllocationPointer allocation = allocation_holding(pointer);
    // Libraries ask this to learn whether memory is pinned.
    if (!allocation ||
        (allocation->family != Family::kPinned && allocation->family != Family::kRegistered)) {
      fail_quietly(cudaErrorInvalidValue);
    }
    result(flags) = allocation->flags | cudaHostAllocMapped;
  });
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer) {
  return device_call(__func__, [&] {
    const sim::Region* region = device().memory.find(address_of(pointer));
    const bool on_host = !sim::is_device_address(address_of(pointer));
    cudaMemoryType type = on_host ? cudaMemoryTypeHost : cudaMemoryTypeDevice;
    if (region == nullptr) {
      type = cudaMemoryTypeUnregistered;
    } else if (region->kind == sim::RegionKind::kManaged) {
      type = cudaMemoryTypeManaged;
    }
    // Field by field, since the structure is shorter in CUDA 12.
    result(attributes).type = type;
    attributes->device = region != nullptr ? 0 : cudaInvalidDeviceId;
    attributes->devicePointer = region != nullptr ? const_cast<void*>(pointer) : nullptr;
    attributes->hostPointer = on_host ? const_cast<void*>(pointer) : nullptr;
  });
}

cudaError_t cudaMemGetInfo(size_t* free, size_t* total) {
  return device_call(__func__, [&] {
    set_if_asked(free, free_device_bytes());
    set_if_asked(total, kDeviceMemoryBytes);
  });
}

cudaError_t cudaGetSymbolAddress(void** pointer, const void* symbol) {
  return device_call(__func__, [&] { result(pointer) = pointer_to(variable_at(symbol).base); });
}

cudaError_t cudaGetSymbolSize(size_t* size, const void* symbol) {
  return device_call(__func__, [&] { result(size) = variable_at(symbol).size; });
}

cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void* pointer, size_t size,
                                     unsigned flags) {
  return device_call(__func__, [&] {
    check_flags(flags, cudaMemAttachGlobal | cudaMemAttachHost | cudaMemAttachSingle);
    advice_on(pointer, size);
    submit(*stream_at(stream), Marker{});
  });
}

cudaError_t cudaMemRangeGetAttribute(void* data, size_t data_size, cudaMemRangeAttribute which,
                                     const void* pointer, size_t size) {
  return device_call(__func__, [&] {
    if (data_size == 0 || data_size % sizeof(int) != 0) {
      fail_on_value("size of result", static_cast<long long>(data_size));
    }
    std::vector<int> values = read_advice(advice_on(pointer, size), which);
    values.resize(data_size / sizeof(int), cudaInvalidDeviceId);
    std::copy(values.begin(), values.end(), &result(static_cast<int*>(data)));
  });
}

cudaError_t cudaMemRangeGetAttributes(void** data, size_t* data_sizes, cudaMemRangeAttribute* which,
                                      size_t count, const void* pointer, size_t size) {
  return device_call(__func__, [&] {
    for (size_t i = 0; i < count; ++i) {
      cudaMemRangeGetAttribute(data[i], data_sizes[i], which[i], pointer, size);
    }
  });
}

}  // extern "C"
