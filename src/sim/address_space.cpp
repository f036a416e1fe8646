#include "sim/address_space.hpp"

#include <algorithm>
#include <mutex>

#include "sim/lanes.hpp"

namespace warpwise::sim {
namespace {

// The gap after an allocation. It narrows when there are very many, so that they all fit.
constexpr Address kWideGap = Address{1} << 30;
constexpr Address kNarrowGap = Address{1} << 20;
constexpr std::size_t kMostWithWideGaps = 4096;

// Memory that the host shares lies among the program's own, where being near says little.
constexpr Address kHostReach = 4096;

constexpr std::size_t kFreedRegionsRemembered = 4096;

bool has_host_address(RegionKind kind) { return kind >= RegionKind::kPinned; }

Address distance(const Region& region, Address address) {
  if (address < region.base) return region.base - address;
  return address - region.base < region.size ? 0 : address - region.base - region.size + 1;
}

}  // namespace

AddressSpace::~AddressSpace() {
  for (const auto& [base, region] : live_) release(region);
}

// Addresses only go up until they run out, so that a stale pointer finds nothing.
Address AddressSpace::place(std::size_t size) {
  const Address gap = live_.size() < kMostWithWideGaps ? kWideGap : kNarrowGap;
  const Address length = round_up(size, gap) + gap;
  for (int wraps = 0; wraps < 2;) {
    const Address base = round_up(next_, gap) + gap;
    if (length >= kDeviceEnd || base >= kDeviceEnd - length) {
      next_ = kDeviceBegin;
      ++wraps;
      continue;
    }
    auto below = live_.lower_bound(base + length);
    const bool clear = below == live_.begin() || (--below)->first + below->second.size <= next_;
    next_ = clear ? base + size : below->first + below->second.size;
    if (clear) return base;
  }
  return 0;
}

const Region* AddressSpace::allocate(std::size_t size, RegionKind kind, std::uint32_t origin,
                                     std::string name) {
  const std::unique_lock lock(mutex_);
  Region region{.size = size, .kind = kind, .name = std::move(name), .origin = origin};
  const std::size_t length = std::max<std::size_t>(size, 1);
  region.bytes =
      has_host_address(kind) ? platform_.acquire_shared(length) : platform_.acquire(length);
  if (region.bytes == nullptr) return nullptr;
  region.base = has_host_address(kind) ? reinterpret_cast<Address>(region.bytes) : place(length);
  if (region.base == 0) {
    release(region);
    return nullptr;
  }
  const Address base = region.base;
  return &(live_[base] = std::move(region));
}

const Region* AddressSpace::register_host(std::byte* bytes, std::size_t size,
                                          std::uint32_t origin) {
  const std::unique_lock lock(mutex_);
  const auto base = reinterpret_cast<Address>(bytes);
  auto below = live_.lower_bound(base + size);
  if (below != live_.begin() && (--below)->first + below->second.size > base) return nullptr;
  return &(live_[base] = {.base = base,
                          .size = size,
                          .bytes = bytes,
                          .kind = RegionKind::kRegistered,
                          .origin = origin});
}

void AddressSpace::release(const Region& region) {
  if (region.kind == RegionKind::kRegistered) return;
  const std::size_t length = std::max<std::size_t>(region.size, 1);
  if (has_host_address(region.kind)) return platform_.release_shared(region.bytes, length);
  platform_.release(region.bytes, length);
}

void AddressSpace::rename(Address base, std::string name) {
  const std::unique_lock lock(mutex_);
  if (const auto found = live_.find(base); found != live_.end()) {
    found->second.name = std::move(name);
  }
}

void AddressSpace::free(Address base, std::uint32_t freed_by) {
  const std::unique_lock lock(mutex_);
  const auto found = live_.find(base);
  if (found == live_.end()) return;
  release(found->second);
  if (freed_.size() == kFreedRegionsRemembered) freed_.pop_back();
  Region& remembered = freed_.emplace_front(std::move(found->second));
  remembered.bytes = nullptr;
  remembered.shadow.reset();
  remembered.freed = true;
  remembered.freed_by = freed_by;
  live_.erase(found);
}

const Region* AddressSpace::find(Address address) const {
  const std::shared_lock lock(mutex_);
  auto below = live_.upper_bound(address);
  if (below == live_.begin() || !(--below)->second.holds(address, 1)) return nullptr;
  return &below->second;
}

std::optional<Region> AddressSpace::nearest(Address address) const {
  const std::shared_lock lock(mutex_);
  const Region* best = nullptr;
  const auto consider = [&](const Region& region) {
    const Address reach = has_host_address(region.kind) ? kHostReach : 16 * kWideGap;
    if (distance(region, address) > reach) return;
    if (best == nullptr || distance(region, address) < distance(*best, address)) best = &region;
  };
  const auto above = live_.upper_bound(address);
  if (above != live_.begin()) consider(std::prev(above)->second);
  if (above != live_.end()) consider(above->second);
  for (const Region& region : freed_) consider(region);
  return best != nullptr ? std::optional(*best) : std::nullopt;
}

std::vector<Region> AddressSpace::live_regions() const {
  const std::shared_lock lock(mutex_);
  std::vector<Region> regions;
  regions.reserve(live_.size());
  for (const auto& [base, region] : live_) regions.push_back(region);
  return regions;
}

}  // namespace warpwise::sim
