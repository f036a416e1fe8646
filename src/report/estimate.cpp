#include "report/estimate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace warpwise::report {

Bound bound_of(const Estimate& estimate) {
  const auto& times = estimate.bounds_ms.values;
  return static_cast<Bound>(std::max_element(times.begin(), times.end()) - times.begin());
}

std::string_view name(Demand demand) {
  static constexpr auto kNames = std::to_array<std::string_view>({
      "blocks",
      "blocks_at_once",
      "dram_read_sectors",
      "dram_write_sectors",
      "l2_read_sectors",
      "l2_write_sectors",
      "l2_read_lines",
      "l2_write_lines",
      "l1_wavefronts",
      "shared_wavefronts",
      "shared_atomic_wavefronts",
      "shared_atomic_retries",
      "atomic_sectors",
      "atomic_queue_ns",
      "instructions",
      "integer_instructions",
      "double_instructions",
      "special_instructions",
      "tensor_flops",
      "chain_cycles",
      "wait_cycles",
      "longest_chain_cycles",
      "longest_wait_cycles",
  });
  static_assert(kNames.size() == kDemandCount);
  return kNames.at(static_cast<std::size_t>(demand));
}

std::string_view name(Bound bound) {
  static constexpr std::array<std::string_view, kBoundCount> kNames{
      "dram", "l2", "shared", "arithmetic", "atomics", "latency", "launch"};
  return kNames.at(static_cast<std::size_t>(bound));
}

std::string_view label(Bound bound) {
  static constexpr std::array<std::string_view, kBoundCount> kLabels{
      "DRAM",    "the L2 cache", "shared memory and L1", "arithmetic", "atomics",
      "latency", "the launch"};
  return kLabels.at(static_cast<std::size_t>(bound));
}

std::string duration_text(double ms) {
  const double us = ms * 1000;
  if (!(us > 0)) return "0 µs";
  const double step = std::pow(10.0, std::floor(std::log10(us)) - 1);
  const double rounded = std::round(us / step) * step;
  const double scale = rounded < 999 ? 1 : rounded < 999e3 ? 1e3 : 1e6;
  const double number = rounded / scale;
  const char* unit = scale == 1 ? "µs" : scale == 1e3 ? "ms" : "s";
  return fmt::format("{:.{}f} {}", number, number < 9.99 ? 1 : 0, unit);
}

}  // namespace warpwise::report
