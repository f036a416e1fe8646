// What one warp's access costs on an H100. docs/report.md states the rules.
#pragma once

#include "sim/observer.hpp"

namespace warpwise::analysis {

inline constexpr unsigned kSectorBytes = 32;

struct GlobalCost {
  unsigned sectors = 0;
  unsigned ideal_sectors = 0;  // if the same distinct bytes lay side by side
};

struct SharedCost {
  unsigned wavefronts = 0;
  unsigned conflicts = 0;
  unsigned lanes_together = 0;  // the banks serve the warp in groups of this many lanes
  bool along_rows = false;      // it has conflicts, though most lanes follow on from the one before
};

// Puts the active lanes' addresses in order, and returns their number.
unsigned sort_addresses(const sim::AccessEvent& access, sim::Lanes<sim::Address>& sorted);

GlobalCost global_cost(const sim::AccessEvent& access);
SharedCost shared_cost(const sim::AccessEvent& access);

// Constant memory serves one address a turn.
unsigned constant_turns(const sim::AccessEvent& access);

}  // namespace warpwise::analysis
