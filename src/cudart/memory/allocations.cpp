#include "cudart/memory/allocations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "analysis/names.hpp"
#include "cudart/device/h100.hpp"
#include "cudart/host/call.hpp"
#include "cudart/host/host_platform.hpp"
#include "cudart/host/reporter.hpp"
#include "cudart/memory/machine_memory.hpp"
#include "cudart/queue/scheduler.hpp"

namespace warpwise::cudart {
namespace {

struct FamilyTraits {
  sim::RegionKind kind;
  const char* noun;
  const char* freed_with;
};

const FamilyTraits& traits_of(Family family) {
  static constexpr FamilyTraits kTraits[] = {
      {sim::RegionKind::kDevice, "device memory", "cudaFree"},
      {sim::RegionKind::kManaged, "managed memory", "cudaFree"},
      {sim::RegionKind::kPinned, "pinned host memory", "cudaFreeHost"},
      {sim::RegionKind::kRegistered, "registered host memory", "cudaHostUnregister"},
      {sim::RegionKind::kDevice, "a CUDA array", "cudaFreeArray"}};
  return kTraits[static_cast<std::size_t>(family)];
}

std::map<sim::Address, std::weak_ptr<Allocation>> existing_allocations;
std::map<sim::Address, AllocationPointer> owned_allocations;
std::size_t device_bytes_used = 0;
std::size_t machine_bytes_used = 0;  // also pinned and managed memory
bool memory_is_shared = false;

std::size_t room_on_machine() { return machine_memory_bytes() - machine_bytes_used; }

std::size_t room_for(const Pool* pool) {
  const std::size_t room = kDeviceMemoryBytes - device_bytes_used;
  return pool != nullptr && pool->limit != 0 ? std::min(room, pool->limit - pool->used) : room;
}

[[noreturn]] void fail_to_allocate(std::size_t size, const std::string& reason) {
  const bool was_negative = static_cast<std::ptrdiff_t>(size) < 0;
  throw Failure{
      .code = cudaErrorMemoryAllocation,
      .message = fmt::format("{} asks for {} bytes, {}", call_name(), size, reason),
      .help = was_negative ? "the size is a negative number, probably from an int that overflowed: "
                             "work it out as a size_t."
                           : "check how the size is worked out, and free what is no longer needed.",
      .learn_more = "/glossary/global-memory"};
}

AllocationPointer track(const sim::Region& region, Family family, std::shared_ptr<Pool> pool) {
  auto allocation = std::make_shared<Allocation>(region, family, std::move(pool));
  existing_allocations[region.base] = allocation;
  if (!sim::is_device_address(region.base)) note_shared_memory();
  if (family == Family::kManaged) managed_regions()[region.base] = region.size;
  return allocation;
}

void explain_bad_free(const void* pointer, Family family, Failure& failure) {
  const sim::Address address = address_of(pointer);
  const AllocationPointer allocation = allocation_holding(pointer);
  std::optional<sim::Region> region = device().memory.nearest(address);
  if (region && !region->holds(address, 1) && !sim::is_device_address(address)) region.reset();
  const auto say = [&](const std::string& what, std::string help) {
    failure.message = fmt::format("{} got {}", call_name(), what);
    failure.help = std::move(help);
  };

  if (!region) {
    say(fmt::format("a pointer that is not to {}", traits_of(family).noun),
        "memory from malloc or new goes back with free or delete. Check too that the pointer was "
        "given a value.");
    return;
  }
  if (allocation) region->freed_by = allocation->freed_by;
  failure.related = history_of(*region);
  if (!region->name.empty() && region->kind != sim::RegionKind::kDevice) {
    say(fmt::format("the address of {}", describe(*region)),
        "a variable lasts as long as the program, and is never freed.");
  } else if (address != region->base) {
    say(fmt::format("a pointer {} bytes from the start of {}",
                    static_cast<std::int64_t>(address - region->base), describe(*region)),
        "keep the pointer that the allocation returned, and free that one.");
  } else if (program_owns(address)) {
    const FamilyTraits& actual = traits_of(allocation->family);
    say(fmt::format("a pointer to {}", actual.noun),
        fmt::format("give it back with {}.", actual.freed_with));
  } else if (region->kind == sim::RegionKind::kHeap) {
    say("memory that a kernel allocated", "free it in a kernel, with free or delete.");
  } else {
    say(fmt::format("{}, which is already freed", describe(*region)),
        "free each allocation once. Setting the pointer to nullptr makes a second free harmless.");
  }
}

}  // namespace

Allocation::Allocation(const sim::Region& place, Family of, std::shared_ptr<Pool> from)
    : region(place), family(of), pool(std::move(from)) {
  if (region.kind == sim::RegionKind::kDevice) device_bytes_used += region.size;
  if (family != Family::kRegistered) machine_bytes_used += region.size;
  if (pool) pool->most_used = std::max(pool->most_used, pool->used += region.size);
}

Allocation::~Allocation() {
  if (region.kind == sim::RegionKind::kDevice) device_bytes_used -= region.size;
  if (family != Family::kRegistered) machine_bytes_used -= region.size;
  if (pool) pool->used -= region.size;
  existing_allocations.erase(region.base);
  managed_regions().erase(region.base);
  device().memory.free(region.base, freed_by);
}

AllocationPointer reserve(std::size_t size, Family family, std::shared_ptr<Pool> pool) {
  const sim::RegionKind kind = traits_of(family).kind;
  if (kind == sim::RegionKind::kDevice) {
    // Frees that wait in a stream may make room.
    if (size > std::min(room_for(pool.get()), room_on_machine()) && size <= kDeviceMemoryBytes)
      wait_for_all();
    if (const std::size_t room = room_for(pool.get()); size > room) {
      fail_to_allocate(size, fmt::format("but only {} are free", room));
    }
  }
  if (size > room_on_machine()) {
    fail_to_allocate(size, fmt::format("which is more than this machine can give: the simulator "
                                       "uses its memory, of which {} bytes are left",
                                       room_on_machine()));
  }
  const sim::Region* region = device().memory.allocate(size, kind, call_site());
  if (region == nullptr) fail_to_allocate(size, "which is more than this machine can give");
  return track(*region, family, std::move(pool));
}

AllocationPointer register_host_memory(void* pointer, std::size_t size) {
  const sim::Region* region =
      device().memory.register_host(static_cast<std::byte*>(pointer), size, call_site());
  if (region == nullptr) {
    fail(is_shared_address(address_of(pointer)) ? cudaErrorInvalidValue
                                                : cudaErrorHostMemoryAlreadyRegistered,
         "some of this memory is already pinned",
         "register each range once, and not memory from cudaMallocHost.");
  }
  return track(*region, Family::kRegistered, nullptr);
}

void* give_to_program(const AllocationPointer& allocation) {
  allocation->freed_by = 0;
  owned_allocations[allocation->region.base] = allocation;
  return pointer_to(allocation->region.base);
}

bool program_owns(sim::Address base) { return owned_allocations.contains(base); }

AllocationPointer take_from_program(const void* pointer, Family family) {
  const auto found = owned_allocations.find(address_of(pointer));
  if (found == owned_allocations.end() ||
      std::string_view(traits_of(found->second->family).freed_with) !=
          traits_of(family).freed_with) {
    Failure failure{.kind = "bad-free"};
    if (family == Family::kRegistered && found == owned_allocations.end()) {
      failure.code = cudaErrorHostMemoryNotRegistered;
    }
    explain_bad_free(pointer, family, failure);
    throw std::move(failure);
  }
  AllocationPointer allocation = std::move(owned_allocations.extract(found).mapped());
  allocation->freed_by = call_site();
  return allocation;
}

AllocationPointer allocation_holding(const void* pointer) {
  const sim::Region* region = device().memory.find(address_of(pointer));
  if (region == nullptr) return nullptr;
  const auto found = existing_allocations.find(region->base);
  return found == existing_allocations.end() ? nullptr : found->second.lock();
}

std::size_t free_device_bytes() { return std::min(room_for(nullptr), room_on_machine()); }
bool host_shares_memory() { return memory_is_shared; }
void note_shared_memory() { memory_is_shared = true; }

std::map<sim::Address, std::size_t>& managed_regions() {
  static std::map<sim::Address, std::size_t> regions;
  return regions;
}

std::string describe(const sim::Region& region) {
  if (region.name.empty()) return fmt::format("an allocation of {} bytes", region.size);
  if (region.kind == sim::RegionKind::kDevice) {
    return fmt::format("the array {} ({} bytes)", region.name, region.size);
  }
  return fmt::format("the variable {} ({} bytes)", analysis::variable_name(region.name),
                     region.size);
}

std::vector<report::Location> history_of(const sim::Region& region) {
  std::vector<report::Location> lines;
  if (region.origin != 0) lines.push_back(host_location(region.origin, "allocated here"));
  if (region.freed_by != 0) lines.push_back(host_location(region.freed_by, "freed here"));
  return lines;
}

void report_leaks() {
  std::map<Origin, report::Finding> leaks;
  for (const auto& [base, allocation] : owned_allocations) {
    if (allocation->family == Family::kRegistered) continue;
    const sim::Region& region = allocation->region;
    const auto [entry, is_first] = leaks.try_emplace(region.origin);
    if (!is_first) {
      ++entry->second.count;
      continue;
    }
    entry->second = {.kind = "leak",
                     .severity = report::Severity::kWarning,
                     .message = fmt::format("{} is never freed", describe(region)),
                     .locations = history_of(region),
                     .help = fmt::format("call {} when the program is done with it.",
                                         traits_of(allocation->family).freed_with)};
  }
  for (const auto& [origin, finding] : leaks) send(finding);
}

void free_all_memory() {
  for (const auto& [base, allocation] : owned_allocations) allocation->freed_by = call_site();
  owned_allocations.clear();
  for (const sim::Region& region : device().memory.live_regions()) {
    if (!existing_allocations.contains(region.base)) device().memory.free(region.base, call_site());
  }
  managed_regions().clear();
  device().heap_used = 0;
}

}  // namespace warpwise::cudart
