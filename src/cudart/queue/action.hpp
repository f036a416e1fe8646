// The things that a stream or a graph can be asked to do.
#pragma once

#include <cstdint>
#include <variant>

#include "cudart/device/kernel_call.hpp"
#include "cudart/memory/allocations.hpp"
#include "cudart/memory/transfer.hpp"

namespace warpwise::cudart {

// Does nothing but take its place in the order, and keep memory alive until then.
struct Marker {
  enum class Role : std::uint8_t { kFree, kTimedEvent, kWait };  // for the clock

  AllocationPointer keeps;
  Role role = Role::kFree;
};

// One of the two functions is set. Only the second kind is still called after a fault.
struct HostCall {
  void (*function)(void*) = nullptr;
  void (*callback)(cudaStream_t, cudaError_t, void*) = nullptr;
  cudaStream_t stream = nullptr;
  void* data = nullptr;
};

using Action = std::variant<Marker, KernelCall, Copy, Fill, HostCall>;

}  // namespace warpwise::cudart
