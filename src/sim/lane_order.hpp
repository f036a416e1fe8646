// The order in which the lanes of a warp take their turns at one atomic. CUDA promises none.
#pragma once

#include "sim/lanes.hpp"

namespace warpwise::sim {

// Turn t is lane t ^ key's. So key 0 is lowest first, and half of all keys reverse any two lanes.
struct LaneOrder {
  unsigned key = 0;

  template <typename Visit>
  void for_each(LaneMask lanes, Visit visit) const {
    for (const unsigned turn : EachLane{turns_of(lanes)}) visit(turn ^ key);
  }

 private:
  [[nodiscard]] LaneMask turns_of(LaneMask lanes) const {
    if (key == 0) return lanes;
    LaneMask turns = 0;
    for (const unsigned lane : EachLane{lanes}) turns |= kLaneBit[lane ^ key];
    return turns;
  }
};

}  // namespace warpwise::sim
