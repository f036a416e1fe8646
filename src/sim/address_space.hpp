// The addresses that a kernel can reach outside its block, and the host bytes behind them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <shared_mutex>
#include <string>
#include <vector>

#include "sim/platform.hpp"

namespace warpwise::sim {

using Address = std::uint64_t;

// Device pointers lie here, where Linux maps nothing, so that they fault on the host.
inline constexpr Address kDeviceBegin = 0x3000'0000'0000;
inline constexpr Address kDeviceEnd = 0x5000'0000'0000;

constexpr bool is_device_address(Address address) {
  return address >= kDeviceBegin && address < kDeviceEnd;
}

enum class RegionKind : std::uint8_t {
  kDevice,    // cudaMalloc and its kin
  kVariable,  // __device__
  kConstant,  // __constant__
  kHeap,      // malloc in a kernel
  kPinned,    // this one and those below have their host address as their device address
  kManaged,
  kRegistered,  // the program's own memory, which is not ours to release
};

struct Region {
  Address base = 0;
  std::size_t size = 0;
  std::byte* bytes = nullptr;
  RegionKind kind = RegionKind::kDevice;
  bool freed = false;
  std::string name;          // of a variable; mostly empty for an allocation
  std::uint32_t origin = 0;  // the owner's tags for the calls that made and freed it; 0 if none
  std::uint32_t freed_by = 0;
  mutable std::shared_ptr<void> shadow;  // what the observers know of it, until it is freed

  [[nodiscard]] bool holds(Address address, std::size_t length) const {
    return address >= base && length <= size && address - base <= size - length;
  }
  [[nodiscard]] std::byte* at(Address address) const { return bytes + (address - base); }
};

// Safe to use from several threads. A Region stays where it is until it is freed.
class AddressSpace {
 public:
  explicit AddressSpace(Platform& platform) : platform_(platform) {}
  AddressSpace(const AddressSpace&) = delete;
  AddressSpace& operator=(const AddressSpace&) = delete;
  ~AddressSpace();

  // Null if the platform has no memory left.
  const Region* allocate(std::size_t size, RegionKind kind, std::uint32_t origin = 0,
                         std::string name = {});

  // Lets kernels reach memory that the program owns. Null if it overlaps a live region.
  const Region* register_host(std::byte* bytes, std::size_t size, std::uint32_t origin);

  // Gives the live region that starts at base a name for messages.
  void rename(Address base, std::string name);

  // Ends the live region that starts at base.
  void free(Address base, std::uint32_t freed_by = 0);

  // The live region that holds this byte, or null.
  [[nodiscard]] const Region* find(Address address) const;

  // The region, live or lately freed, that a stray address most likely meant.
  [[nodiscard]] std::optional<Region> nearest(Address address) const;

  [[nodiscard]] std::vector<Region> live_regions() const;

 private:
  Address place(std::size_t size);
  void release(const Region& region);

  Platform& platform_;
  mutable std::shared_mutex mutex_;
  std::map<Address, Region> live_;
  std::deque<Region> freed_;
  Address next_ = kDeviceBegin;
};

}  // namespace warpwise::sim
