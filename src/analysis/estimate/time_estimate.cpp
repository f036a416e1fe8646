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

report::BoundTimes bound_times_ms(const report::Demands& demands,
                                  const FittedConstants& /*fitted*/) {
  const auto of = [&demands](Demand demand) { return static_cast<double>(demands[demand]); };
  const double blocks = std::max(of(Demand::kBlocks), 1.0);
  // The SM with the most blocks finishes last.
  const double busiest_share = std::ceil(blocks / sim::kMultiprocessors) / blocks;
  const double cycle_ns = 1 / sim::kCyclesPerNanosecond;

  report::BoundTimes ns;
  ns[Bound::kDram] = (of(Demand::kDramReadSectors) + of(Demand::kDramWriteSectors)) * kSectorBytes /
                     h100::kDramBytesPerNs;
  ns[Bound::kL2] = (of(Demand::kL2ReadSectors) + of(Demand::kL2WriteSectors)) * kSectorBytes /
                   h100::kL2BytesPerNs;
  ns[Bound::kShared] = (of(Demand::kL1Wavefronts) + of(Demand::kSharedWavefronts) +
                        of(Demand::kSharedAtomicWavefronts) + of(Demand::kSharedAtomicRetries)) *
                       busiest_share * h100::kWavefrontCycles * cycle_ns;
  const double issue_slots =
      std::max({of(Demand::kInstructions), 2 * of(Demand::kDoubleInstructions),
                8 * of(Demand::kSpecialInstructions)});
  ns[Bound::kArithmetic] = std::max(issue_slots * 2 * sim::kWarpSize / h100::kFp32FlopsPerNs,
                                    of(Demand::kTensorFlops) / h100::kTensorFlopsPerNs) *
                           busiest_share * sim::kMultiprocessors;
  ns[Bound::kAtomics] = std::max(of(Demand::kQueuedAtomics) * h100::kContendedAtomicNs,
                                 of(Demand::kAtomicSectors) * h100::kSpreadAtomicNs);
  ns[Bound::kLatency] = std::max(of(Demand::kLongestChainCycles) + of(Demand::kLongestWaitCycles),
                                 (of(Demand::kChainCycles) + of(Demand::kWaitCycles)) /
                                     std::max(of(Demand::kBlocksAtOnce), 1.0)) *
                        cycle_ns;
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
