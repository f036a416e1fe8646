#include "analysis/mask_checker.hpp"

#include <fmt/core.h>

#include "analysis/wording.hpp"
#include "sim/warp.hpp"

namespace warpwise::analysis {
namespace {

// A lane that this one names, but which gave another mask.
std::optional<unsigned> dissenter(const sim::MeetingEvent& event, unsigned lane) {
  for (const unsigned other : sim::EachLane{event.members[lane] & event.context.active}) {
    if (event.members[other] != event.members[lane]) return other;
  }
  return std::nullopt;
}

// The lanes that their own mask leaves out, or that disagree with a lane that they name.
sim::LaneMask lanes_at_fault(const sim::MeetingEvent& event) {
  sim::LaneMask at_fault = 0;
  for (sim::LaneMask rest = event.context.active; rest != 0;) {
    const sim::LaneMask mask = event.members[sim::first_lane(rest)];
    sim::LaneMask givers = 0;
    for (unsigned lane = 0; lane < sim::kWarpSize; ++lane)
      givers |= sim::kLaneBit[lane] & (event.members[lane] == mask ? rest : 0);
    at_fault |= (mask & event.context.active & ~givers) != 0 ? givers : givers & ~mask;
    rest &= ~givers;
  }
  return at_fault;
}

}  // namespace

void MaskChecker::on_meeting(const sim::WarpId& warp, const sim::MeetingEvent& event) {
  const sim::Context& context = event.context;
  if (context.grid.program.sites[event.op.site].category == sim::Site::Category::kBarrier) return;
  const sim::LaneMask at_fault = lanes_at_fault(event);
  if (at_fault == 0) return;
  const auto [entry, is_new] = by_site_.try_emplace(event.op.site, report::Finding{.count = 0});
  report::Finding& finding = entry->second;
  finding.count += std::popcount(at_fault);
  if (!is_new) return;

  const unsigned lane = sim::first_lane(at_fault);
  const sim::LaneMask mask = event.members[lane];
  const std::optional<unsigned> other = dissenter(event, lane);
  const sim::ThreadPosition thread = context.warp->position(context.grid, warp, event.op, at_fault);
  finding.kind = "warp-mask";
  finding.message =
      sim::has_lane(mask, lane) && other
          ? fmt::format(
                "in {}, lane {} gives the mask {:#010x}, but lane {}, which it names, gives "
                "{:#010x}",
                kernel_, lane, mask, *other, event.members[*other])
          : fmt::format(
                "in {}, lane {} calls a warp function with the mask {:#010x}, which leaves it out",
                kernel_, lane, mask);
  finding.locations = {located(thread.source, thread_name(thread))};
  finding.help = fmt::format(
      "the mask must name every lane that makes the call, here {:#010x}, and all must give the "
      "same one. For a branch, take it from __ballot_sync before the branch",
      context.active);
}

}  // namespace warpwise::analysis
