// What the checkers carry from one launch or copy to the next.
#pragma once

#include <vector>

#include "analysis/estimate/demand_observer.hpp"
#include "analysis/races/launch_history.hpp"
#include "analysis/transfer.hpp"
#include "analysis/undefined/sources.hpp"

namespace warpwise::analysis {

struct RunChecks {
  // Returns the transfer's races, and the undefined results that it brings to the host.
  std::vector<report::Finding> note(const Transfer& transfer, const HostStackOf& host_stack_of);

  LaunchHistory launches;
  Sources sources;
  EstimateMemory estimates;
};

}  // namespace warpwise::analysis
