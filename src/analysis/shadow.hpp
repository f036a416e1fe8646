// What the checkers know of one allocation, from launch to launch.
#pragma once

#include <utility>

#include "analysis/estimate/caches.hpp"
#include "analysis/races/access_history.hpp"
#include "analysis/undefined/byte_states.hpp"
#include "sim/address_space.hpp"

namespace warpwise::analysis {

struct Shadow {
  ByteStates bytes;
  CachedLines lines;
  AccessHistory accesses;
  sim::u64 era = 0;  // of `accesses`: see LaunchHistory

  AccessHistory& accesses_in(sim::u64 current_era) {
    if (std::exchange(era, current_era) != current_era) accesses.forget();
    return accesses;
  }
};

// Variables start as zero, and the host writes the memory that it shares unseen.
inline bool starts_unwritten(const sim::Region& region) {
  return region.kind == sim::RegionKind::kDevice || region.kind == sim::RegionKind::kHeap;
}

inline Shadow& shadow_of(const sim::Region& region) {
  if (!region.shadow) [[unlikely]] {
    auto shadow = std::make_shared<Shadow>();
    shadow->bytes.reset(region.size, starts_unwritten(region) ? kUnwritten : kDefined);
    region.shadow = std::move(shadow);
  }
  return *static_cast<Shadow*>(region.shadow.get());
}

}  // namespace warpwise::analysis
