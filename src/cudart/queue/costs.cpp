#include "cudart/queue/costs.hpp"

#include <algorithm>

#include "analysis/h100_constants.hpp"
#include "cudart/queue/virtual_clock.hpp"
#include "sim/special_registers.hpp"

namespace warpwise::cudart {
namespace {

Demand demand_within_device(double bytes, double bytes_per_ns, double tail_ns) {
  return {
      .engine = Engine::kCompute, .load = 1, .busy_ns = bytes / bytes_per_ns, .tail_ns = tail_ns};
}

Demand demand_of_copy(const Copy& copy) {
  const auto bytes = static_cast<double>(bytes_in(copy.extent));
  const bool to_host = on_host(copy.to_place);
  if (!to_host && !on_host(copy.from_place)) {
    return demand_within_device(bytes, h100::kDeviceCopyBytesPerNs, h100::kCopyNs);
  }
  double bytes_per_ns = h100::kPinnedBytesPerNs;
  if (copy.from_place == Place::kPageable) bytes_per_ns = h100::kPageableUpBytesPerNs;
  if (copy.to_place == Place::kPageable) bytes_per_ns = h100::kPageableDownBytesPerNs;
  const double moving_ns = bytes / bytes_per_ns;
  return {.engine = to_host ? Engine::kToHost : Engine::kToDevice,
          .load = bytes / h100::kBothWaysBytesPerNs / (h100::kCopyNs + moving_ns),
          .busy_ns = h100::kCopyNs + moving_ns};
}

double marker_ns(const Marker& marker) {
  switch (marker.role) {
    case Marker::Role::kTimedEvent:
      return h100::kEventNs;
    case Marker::Role::kWait:
      return h100::kHandOverNs;
    default:
      return 0;
  }
}

}  // namespace

double call_ns(const Action& action) {
  if (std::holds_alternative<Marker>(action)) return h100::kEventCallNs;
  return std::holds_alternative<Copy>(action) ? h100::kCopyCallNs : h100::kLaunchCallNs;
}

Demand demand_of(const Action& action) {
  if (const auto* marker = std::get_if<Marker>(&action)) return {.tail_ns = marker_ns(*marker)};
  if (const auto* copy = std::get_if<Copy>(&action)) return demand_of_copy(*copy);
  if (const auto* fill = std::get_if<Fill>(&action)) {
    return demand_within_device(static_cast<double>(bytes_in(fill->extent)), h100::kDramBytesPerNs,
                                h100::kFillNs);
  }
  if (std::holds_alternative<HostCall>(action)) {
    return {.engine = Engine::kHostFunctions, .busy_ns = h100::kHostFunctionNs};
  }
  return {.tail_ns = h100::kKernelNs};
}

Demand demand_of(const report::Launch& launch) {
  const double blocks = 1.0 * launch.grid[0] * launch.grid[1] * launch.grid[2];
  const double seats = 1.0 * sim::kMultiprocessors * std::max(1U, launch.occupancy.blocks);
  return {.engine = Engine::kCompute,
          .seats = std::min(1.0, blocks / seats),
          .load = std::min(1.0, blocks / seats),
          .busy_ns = std::max(0.0, launch.estimated_ms * kNsPerMs - h100::kKernelNs),
          .tail_ns = h100::kKernelNs};
}

Demand in_graph(Demand demand) {
  if (demand.engine == Engine::kCompute) demand.tail_ns = h100::kGraphNodeNs;
  return demand;
}

}  // namespace warpwise::cudart
