#include "analysis/estimate/time_estimate.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/access_cost.hpp"
#include "sim/device.hpp"
#include "sim/special_registers.hpp"

namespace warpwise::analysis {

using report::Bound;
using report::Demand;

constexpr double kNsPerMs = 1e6;

report::BoundTimes bound_times_ms(const report::Demands& demands, const FittedConstants& fitted) {
  const auto of = [&demands](Demand demand) { return static_cast<double>(demands[demand]); };
  const auto bytes_of = [&of](Demand sectors) { return of(sectors) * kSectorBytes; };
  constexpr double kCycleNs = 1 / sim::kCyclesPerNanosecond;

  // Blocks are dealt out whole, and the SM that gets the most finishes last.
  const double blocks = std::max(of(Demand::kBlocks), 1.0);
  const double busiest_share = std::ceil(blocks / sim::kMultiprocessors) / blocks;
  const double wavefront_ns = busiest_share * h100::kWavefrontCycles * kCycleNs;

  report::BoundTimes ns;
  ns[Bound::kDram] = (bytes_of(Demand::kDramReadSectors) + bytes_of(Demand::kDramWriteSectors)) /
                     h100::kDramBytesPerNs;

  ns[Bound::kL2] = std::max(bytes_of(Demand::kL2ReadSectors) / h100::kL2ReadBytesPerNs,
                            of(Demand::kL2ReadLines) * h100::kL2ReadLineNs) +
                   std::max(bytes_of(Demand::kL2WriteSectors) / h100::kL2WriteBytesPerNs,
                            of(Demand::kL2WriteLines) * h100::kL2WriteLineNs);

  ns[Bound::kShared] = (of(Demand::kL1Wavefronts) + of(Demand::kSharedWavefronts)) * wavefront_ns;

  const double lane_cycles =
      std::max({of(Demand::kInstructions) / h100::kFloatsPerCycle,
                of(Demand::kIntegerInstructions) * fitted.integer_share / h100::kIntegersPerCycle,
                of(Demand::kDoubleInstructions) / h100::kDoublesPerCycle,
                of(Demand::kSpecialInstructions) / h100::kSpecialsPerCycle});
  const double tensor_ns =
      of(Demand::kTensorFlops) / h100::kTensorFlopsPerNs * sim::kMultiprocessors;
  ns[Bound::kArithmetic] =
      std::max(lane_cycles * sim::kWarpSize * kCycleNs, tensor_ns) * busiest_share;

  ns[Bound::kAtomics] =
      std::max({of(Demand::kAtomicQueueNs), of(Demand::kAtomicSectors) * h100::kSpreadAtomicNs,
                of(Demand::kSharedAtomicWavefronts) * wavefront_ns +
                    of(Demand::kSharedAtomicRetries) * busiest_share * h100::kSharedRetryNs});

  // Little's law: the blocks' lifetimes, shared among as many as the card holds at once.
  const double longest_block = of(Demand::kLongestChainCycles) + of(Demand::kLongestWaitCycles);
  const double all_blocks = of(Demand::kChainCycles) + of(Demand::kWaitCycles);
  ns[Bound::kLatency] =
      std::max(longest_block, all_blocks / std::max(of(Demand::kBlocksAtOnce), 1.0)) * kCycleNs;

  ns[Bound::kLaunch] = h100::kKernelNs + blocks * h100::kBlockStartNs;
  for (double& time : ns.values) time /= kNsPerMs;
  return ns;
}

// The bounds overlap, but not perfectly: the longest counts in full, and the others a little.
// Nothing overlaps the fixed cost of a launch.
double estimate_ms(const report::BoundTimes& bounds_ms, const FittedConstants& fitted) {
  constexpr double kFixedMs = h100::kKernelNs / kNsPerMs;
  report::BoundTimes overlapping = bounds_ms;
  overlapping[Bound::kLaunch] -= kFixedMs;
  double sum = 0;
  for (const double ms : overlapping.values) sum += std::pow(ms, fitted.overlap);
  return kFixedMs + std::pow(sum, 1 / fitted.overlap);
}

}  // namespace warpwise::analysis
