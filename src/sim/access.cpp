#include "sim/access.hpp"

#include <utility>

#include "sim/warp.hpp"

namespace warpwise::sim {
namespace {

using ptx::Space;

// An address within one space, which is never generic.
struct Target {
  Space space;
  Address address;
};

Target target_of(Space space, Address address) {
  if (space == Space::kGeneric) space = space_of(address);
  return {space, window_of(space) != 0 ? static_cast<u32>(address) : address};
}

Span span_at(Context& context, const Op& op, Target target, unsigned lane) {
  switch (target.space) {
    case Space::kShared:
      return shared_span(context, static_cast<u32>(target.address));
    case Space::kLocal:
      return context.warp->stack.local_span(context.warp->frame(), lane);
    case Space::kParameter: {
      const std::vector<std::byte>& parameters = context.grid.config.parameters;
      return {kWindowOrigin, parameters.size(), const_cast<std::byte*>(parameters.data())};
    }
    default:
      return global_span(context, op, target.address);
  }
}

std::optional<Fault::Kind> objection_to(const Access& access, Target target, const Span& span) {
  if (!span.holds(target.address, 1)) return Fault::Kind::kBadAddress;
  if ((target.address & (access.size - 1)) != 0) return Fault::Kind::kMisaligned;
  if (!span.holds(target.address, access.size)) return Fault::Kind::kBadAddress;
  const bool read_only = target.space == Space::kParameter ||
                         (span.region != nullptr && span.region->kind == RegionKind::kConstant);
  if (read_only && access.kind != AccessKind::kLoad) return Fault::Kind::kReadOnly;
  return std::nullopt;
}

std::optional<Region> region_meant(const Context& context, Target target, const Span& span) {
  if (window_of(target.space) == 0) return context.grid.device.memory.nearest(target.address);
  if (span.begin == 0) return std::nullopt;
  Region region{.base = span.begin, .size = span.size};
  if (target.space == Space::kShared) {
    region.name =
        context.grid.program.shared_arrays[shared_array_at(static_cast<u32>(span.begin))].name;
  }
  return region;
}

// Describes the first lane at fault, and counts all that are.
[[noreturn, gnu::noinline]] void fail_access(Context& context, const Op& op, const Access& access,
                                             const Lanes<Address>& addresses, LaneMask lanes) {
  Fault fault{.access = access.kind, .size = access.size};
  LaneMask at_fault = 0;
  for (const unsigned lane : EachLane{lanes}) {
    const Target target = target_of(access.memory.space, addresses[lane]);
    const Span span = span_at(context, op, target, lane);
    const std::optional<Fault::Kind> objection = objection_to(access, target, span);
    if (!objection) continue;
    if (std::exchange(at_fault, at_fault | kLaneBit[lane]) != 0) continue;
    fault.kind = *objection;
    fault.space = target.space;
    fault.address = target.address;
    fault.region = region_meant(context, target, span);
    fault.in_dynamic_shared =
        target.space == Space::kShared && shared_array_at(static_cast<u32>(target.address)) == 0;
  }
  context.fail(op, at_fault, std::move(fault));
}

}  // namespace

[[gnu::noinline]] Span find_global_span(Context& context, Address address) {
  const Region* region = context.grid.device.memory.find(address);
  return region != nullptr ? Span{region->base, region->size, region->bytes, region} : Span{};
}

Lanes<Address> addresses_of(const Context& context, const MemoryOperand& memory) {
  Lanes<Address> addresses;
  if (memory.base.width == Width::k64) {
    const Register<u64> base(context, memory.base);
    for (unsigned lane = 0; lane < kWarpSize; ++lane) addresses[lane] = base[lane] + memory.offset;
  } else {
    const Register<u32> base(context, memory.base);
    for (unsigned lane = 0; lane < kWarpSize; ++lane)
      addresses[lane] = static_cast<u32>(base[lane] + static_cast<u32>(memory.offset));
  }
  return addresses;
}

Lanes<std::byte*> resolve(Context& context, const Op& op, const Access& access,
                          const Lanes<Address>& addresses, LaneMask lanes) {
  Lanes<std::byte*> bytes;
  Lanes<Address> in_space{};
  std::array<LaneMask, static_cast<std::size_t>(Space::kParameter) + 1> lanes_in{};
  for (const unsigned lane : EachLane{lanes}) {
    Target target = target_of(access.memory.space, addresses[lane]);
    const Span span = span_at(context, op, target, lane);
    if (objection_to(access, target, span)) fail_access(context, op, access, addresses, lanes);
    if (span.region != nullptr && span.region->kind == RegionKind::kConstant)
      target.space = Space::kConstant;
    bytes[lane] = span.at(target.address);
    in_space[lane] = target.address;
    lanes_in[static_cast<std::size_t>(target.space)] |= kLaneBit[lane];
  }
  context.global_bytes +=
      u64{access.size} * std::popcount(lanes_in[static_cast<std::size_t>(Space::kGlobal)]);
  for (std::size_t space = 0; context.observed && space < lanes_in.size(); ++space) {
    if (lanes_in[space] == 0) continue;
    context.notify(&Observer::on_access, context.warp_id,
                   AccessEvent{op.site,
                               access.kind,
                               static_cast<Space>(space),
                               access.memory.ordering,
                               access.memory.scope,
                               lanes_in[space],
                               access.size,
                               {&in_space},
                               nullptr,
                               &context,
                               &op,
                               context.grid.lane_order(context.warp_id, op.site)});
  }
  return bytes;
}

Lanes<std::byte*> resolve(Context& context, const Op& op, AccessKind kind, unsigned size) {
  return resolve(context, op, {kind, size, op.memory}, addresses_of(context, op.memory),
                 context.active);
}

const std::byte* resolve_argument(Context& context, const Op& op, unsigned lane, Address address,
                                  unsigned size) {
  const MemoryOperand generic;
  const Access access{AccessKind::kLoad, size, generic};
  const Target target = target_of(Space::kGeneric, address);
  const Span span = span_at(context, op, target, lane);
  if (!objection_to(access, target, span)) {
    if (context.warp->followed && target.space == Space::kLocal) {
      context.notify(&Observer::on_argument, context.warp_id,
                     AccessEvent{op.site,
                                 AccessKind::kLoad,
                                 target.space,
                                 Ordering::kWeak,
                                 Scope::kBlock,
                                 kLaneBit[lane],
                                 size,
                                 {nullptr, {target.address, target.address}},
                                 nullptr,
                                 &context,
                                 &op});
    }
    return span.at(target.address);
  }
  Lanes<Address> addresses{};
  addresses[lane] = address;
  fail_access(context, op, access, addresses, kLaneBit[lane]);
}

}  // namespace warpwise::sim
