// The launches, copies and fills whose accesses the race checker still remembers.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "analysis/races/clock.hpp"

#include "sim/program.hpp"

namespace warpwise::analysis {

// Where a piece of work stands among all that the host has queued.
struct WorkOrder {
  sim::u64 stream = 0;
  sim::u64 number = 0;
  Clock after;                // the work that is sure to have finished before it starts
  bool alone = true;          // no other stream has work waiting
  sim::u64 graph_launch = 0;  // 0 outside a graph, whose branches count as streams
};

struct LaunchHistory {
  struct Launch {
    std::shared_ptr<const sim::Program> program;  // null for a copy or a fill
    std::string name;
    sim::Dim3 grid;
    sim::Dim3 block;
    sim::u64 stream = 0;
    sim::u64 number = 0;
    sim::u64 graph_launch = 0;
    sim::u64 first_block = 0;  // counted over all launches
    sim::u32 origin = 0;       // the host's call for a copy or a fill
  };

  // True if such work can race with nothing before it, and has no company in other streams.
  [[nodiscard]] bool is_isolated(const WorkOrder& order) const;

  // Returns the launch's index. An isolated one starts a new era.
  sim::u32 begin(Launch launch, const WorkOrder& order);

  sim::u64 era = 0;  // accesses of an earlier one are forgotten
  std::vector<Launch> launches;
  std::map<sim::u64, sim::u64> last_of_stream;
  std::unordered_map<sim::Address, Clock> released;  // to the whole device, through each address
};

}  // namespace warpwise::analysis
