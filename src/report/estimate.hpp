// How long a kernel would take on an H100, and why. It is an estimate, never a measurement.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "report/numbers_by.hpp"

namespace warpwise::report {

// What a launch asks of the card. docs/report.md defines each.
enum class Demand {
  kBlocks,
  kBlocksAtOnce,
  kDramReadSectors,
  kDramWriteSectors,
  kL2ReadSectors,
  kL2WriteSectors,
  kL2ReadLines,
  kL2WriteLines,
  kL1Wavefronts,
  kSharedWavefronts,
  kSharedAtomicWavefronts,
  kSharedAtomicRetries,
  kAtomicSectors,
  kAtomicQueueNs,
  kInstructions,
  kIntegerInstructions,
  kDoubleInstructions,
  kSpecialInstructions,
  kTensorFlops,
  kChainCycles,
  kWaitCycles,
  kLongestChainCycles,
  kLongestWaitCycles,
};
inline constexpr std::size_t kDemandCount =
    static_cast<std::size_t>(Demand::kLongestWaitCycles) + 1;

enum class Bound { kDram, kL2, kShared, kArithmetic, kAtomics, kLatency, kLaunch };
inline constexpr std::size_t kBoundCount = static_cast<std::size_t>(Bound::kLaunch) + 1;

using Demands = NumbersBy<Demand, std::uint64_t, kDemandCount>;
using BoundTimes = NumbersBy<Bound, double, kBoundCount>;

struct Estimate {
  BoundTimes bounds_ms;  // how long the kernel would take if this were all that held it back
  Demands demands;
};

Bound bound_of(const Estimate& estimate);

std::string_view name(Demand demand);
std::string_view name(Bound bound);   // "dram"
std::string_view label(Bound bound);  // "DRAM"

// Two digits, since the model deserves no more: "12 µs", "1.3 ms".
std::string duration_text(double ms);

}  // namespace warpwise::report
