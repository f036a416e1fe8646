// Launches with chosen counters, for the report's tests.
#pragma once

#include <initializer_list>
#include <utility>

#include "report/collector.hpp"

namespace warpwise::report {

inline LineCounters line_with(int number,
                              std::initializer_list<std::pair<Counter, std::uint64_t>> counts) {
  LineCounters line{"a.cu", number};
  for (const auto& [counter, count] : counts) line.counters[counter] = count;
  return line;
}

inline LineCounters global_store(int number, std::uint64_t sectors, std::uint64_t ideal) {
  using enum Counter;
  return line_with(number, {{kGlobalStoreRequests, 100},
                            {kGlobalStoreSectors, 100 * sectors},
                            {kGlobalStoreIdealSectors, 100 * ideal},
                            {kWarpInstructions, 100},
                            {kThreadInstructions, 3200}});
}

inline LineCounters shared_load(int number, std::uint64_t conflicts) {
  using enum Counter;
  return line_with(number, {{kSharedLoadRequests, 100},
                            {kSharedLoadWavefronts, 100 * (1 + conflicts)},
                            {kSharedLoadConflicts, 100 * conflicts},
                            {kWarpInstructions, 100},
                            {kThreadInstructions, 3200}});
}

inline Launch launch_of(std::vector<LineCounters> lines, std::uint32_t blocks = 25,
                        std::uint32_t threads = 128) {
  Launch launch{"work", {blocks, 1, 1}, {threads, 1, 1}, {}, std::move(lines)};
  for (const LineCounters& line : launch.lines) launch.counters += line.counters;
  launch.estimated_ms = 0.0123;
  launch.estimate.bounds_ms[Bound::kL2] = 0.01;
  launch.estimate.demands[Demand::kBlocks] = blocks;
  return launch;
}

inline std::vector<Kernel> folded(const std::vector<Launch>& launches) {
  KernelTotals totals;
  for (const Launch& launch : launches) totals.add(launch);
  return totals.kernels();
}

inline Finding stray_write() {
  return {.kind = "out-of-bounds",
          .count = 1024,
          .message = "a write lands 4 bytes past the end",
          .locations = {{"a.cu", 7, "thread (5,0,0) of block (1,0,0) writes"},
                        {"a.cu", 120, "allocated here"}},
          .help = "guard the access",
          .learn_more = "/glossary/global-memory"};
}

}  // namespace warpwise::report
