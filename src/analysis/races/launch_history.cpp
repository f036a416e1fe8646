#include "analysis/races/launch_history.hpp"

#include <algorithm>

namespace warpwise::analysis {

bool LaunchHistory::is_isolated(const WorkOrder& order) const {
  return order.alone &&
         std::all_of(last_of_stream.begin(), last_of_stream.end(), [&](const auto& last) {
           return order.after.knows_work(last.first, last.second);
         });
}

sim::u32 LaunchHistory::begin(Launch launch, const WorkOrder& order) {
  if (is_isolated(order)) *this = {.era = era + 1};
  launch.stream = order.stream;
  launch.number = order.number;
  launch.graph_launch = order.graph_launch;
  launch.first_block =
      launches.empty() ? 0 : launches.back().first_block + launches.back().grid.volume();
  launches.push_back(std::move(launch));
  last_of_stream[order.stream] = std::max(last_of_stream[order.stream], order.number);
  return static_cast<sim::u32>(launches.size() - 1);
}

}  // namespace warpwise::analysis
