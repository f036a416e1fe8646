#include "cudart/queue/costs.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/h100_constants.hpp"
#include "cudart/queue/virtual_clock.hpp"
#include "sim/special_registers.hpp"

namespace warpwise::cudart {
namespace {

Demand demand_within_device(double bytes, double bytes_per_ns, double tail_ns) {
  return {
      .engine = Engine::kCompute, .load = 1, .busy_ns = bytes / bytes_per_ns, .tail_ns = tail_ns};
}

Demand demand_of_marker(const Marker& marker) {
  if (marker.role == Marker::Role::kTimedEvent)
    return {.engine = Engine::kEvents, .tail_ns = h100::kEventNs};
  return {.tail_ns = marker.role == Marker::Role::kWait ? h100::kHandOverNs : 0};
}

bool is_within_device(const Copy& copy) {
  return !on_host(copy.to_place) && !on_host(copy.from_place);
}

}  // namespace

double call_ns(const Action& action) {
  if (const auto* marker = std::get_if<Marker>(&action)) {
    return marker->role == Marker::Role::kTimedEvent ? h100::kEventCallNs : h100::kOrderCallNs;
  }
  const auto* copy = std::get_if<Copy>(&action);
  const bool is_launch =
      std::holds_alternative<KernelCall>(action) || (copy != nullptr && is_within_device(*copy));
  return is_launch ? h100::kLaunchCallNs : h100::kCopyCallNs;
}

Demand demand_of_copy(const Copy& copy) {
  const auto bytes = static_cast<double>(bytes_in(copy.extent));
  if (is_within_device(copy))
    return demand_within_device(bytes, h100::kDeviceCopyBytesPerNs, h100::kKernelNs);
  const bool pageable = copy.from_place == Place::kPageable || copy.to_place == Place::kPageable;
  const double busy_ns =
      h100::kCopyNs + bytes / (pageable ? h100::kPageableBytesPerNs : h100::kPinnedBytesPerNs);
  return {.engine = on_host(copy.to_place) ? Engine::kToHost : Engine::kToDevice,
          .load = bytes / busy_ns / h100::kBothWaysBytesPerNs,
          .busy_ns = busy_ns};
}

Demand demand_of(const Action& action) {
  if (const auto* marker = std::get_if<Marker>(&action)) return demand_of_marker(*marker);
  if (const auto* copy = std::get_if<Copy>(&action)) return demand_of_copy(*copy);
  if (const auto* fill = std::get_if<Fill>(&action)) {
    return demand_within_device(static_cast<double>(bytes_in(fill->extent)), h100::kDramBytesPerNs,
                                h100::kFillNs);
  }
  if (std::holds_alternative<HostCall>(action)) {
    return {.engine = Engine::kHostFunctions, .busy_ns = h100::kHostFunctionNs};
  }
  return {
      .engine = Engine::kCompute, .seats = 1.0 / sim::kMultiprocessors, .tail_ns = h100::kKernelNs};
}

Demand demand_of(const report::Launch& launch) {
  using report::Bound;
  const double blocks = 1.0 * launch.grid[0] * launch.grid[1] * launch.grid[2];
  const double seats = 1.0 * sim::kMultiprocessors * std::max(1U, launch.occupancy.blocks);
  const double busy_ns = std::max(1.0, launch.estimated_ms * kNsPerMs - h100::kKernelNs);

  // Two of the bounds are those of the busiest SM, and other SMs may have nothing to do.
  const report::BoundTimes& bounds_ms = launch.estimate.bounds_ms;
  const double turns = blocks / sim::kMultiprocessors;
  const double in_sms_ms =
      std::max(bounds_ms[Bound::kShared], bounds_ms[Bound::kArithmetic]) * turns / std::ceil(turns);
  const double whole_card_ms =
      std::max({bounds_ms[Bound::kDram], bounds_ms[Bound::kL2], in_sms_ms});
  return {.engine = Engine::kCompute,
          .seats = std::min(1.0, blocks / seats),
          .load = std::min(1.0, whole_card_ms * kNsPerMs / busy_ns),
          .busy_ns = busy_ns,
          .tail_ns = h100::kKernelNs};
}

Demand in_graph(Demand demand) {
  if (demand.engine == Engine::kCompute)
    demand.tail_ns = std::min(demand.tail_ns, h100::kGraphNodeNs);
  return demand;
}

}  // namespace warpwise::cudart
