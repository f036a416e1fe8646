// The memory that the program has asked for, and what it did wrong in giving it back.
#pragma once

#include <driver_types.h>

#include <array>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "cudart/host/host_stack.hpp"
#include "sim/address_space.hpp"

namespace warpwise::cudart {

// Each family has its own function to free it.
enum class Family : std::uint8_t { kDevice, kManaged, kPinned, kRegistered, kArray };

struct Pool {
  std::uint64_t used = 0;
  std::uint64_t most_used = 0;
  std::uint64_t limit = 0;  // 0 for none
  std::uint64_t release_threshold = 0;
  std::array<int, 3> reuse_policies = {1, 1, 1};
};

// Advice on managed memory moves nothing here. It is kept so that the program can read it back.
struct Advice {
  bool read_mostly = false;
  int preferred_location = cudaInvalidDeviceId;
  int last_prefetch = cudaInvalidDeviceId;
  std::vector<int> accessed_by;
};

// The region lives for as long as the program owns it, or a graph or a queued free holds on to it.
struct Allocation {
  Allocation(const sim::Region& place, Family of, std::shared_ptr<Pool> from);
  Allocation(const Allocation&) = delete;
  Allocation& operator=(const Allocation&) = delete;
  ~Allocation();

  const sim::Region& region;
  Family family;
  std::shared_ptr<Pool> pool;
  unsigned flags = 0;
  bool may_be_guarded = true;
  Origin freed_by = 0;
  Advice advice;
};
using AllocationPointer = std::shared_ptr<Allocation>;

// New memory that the program does not own yet.
AllocationPointer reserve(std::size_t size, Family family, std::shared_ptr<Pool> pool = nullptr);
AllocationPointer register_host_memory(void* pointer, std::size_t size);

// Makes it the program's to free, and returns its address.
void* give_to_program(const AllocationPointer& allocation);
bool program_owns(sim::Address base);

// Ends the program's ownership, or fails with `bad-free`. The memory goes when the result does.
AllocationPointer take_from_program(const void* pointer, Family family);

// The allocation that holds this byte, or null.
AllocationPointer allocation_holding(const void* pointer);

std::size_t free_device_bytes();

// Once kernels and the host share memory, the host can wait for a kernel without calling CUDA.
bool host_shares_memory();
void note_shared_memory();

// The sizes of managed allocations and variables, by their addresses.
std::map<sim::Address, std::size_t>& managed_regions();

// "an allocation of 256 bytes" or "the variable table (64 bytes)".
std::string describe(const sim::Region& region);

// The lines that made and freed it.
std::vector<report::Location> history_of(const sim::Region& region);

void report_leaks();
void free_all_memory();

}  // namespace warpwise::cudart
