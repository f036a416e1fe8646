#include "analysis/barrier_checker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "analysis/early_return.hpp"
#include "analysis/wording.hpp"
#include "sim/meeting.hpp"

namespace warpwise::analysis {
namespace {

bool leads_to(const sim::Op& from, const sim::Op& to) {
  std::unordered_set<const sim::Op*> seen;
  for (std::vector<const sim::Op*> next = {&from}; !next.empty();) {
    const sim::Op* op = next.back();
    next.pop_back();
    if (op == &to) return true;
    if (!seen.insert(op).second) continue;
    if (op->flow == sim::Flow::kBranch) next.push_back(op->target);
    if (op->flow < sim::Flow::kBranch || (op->flow == sim::Flow::kBranch && op->guarded))
      next.push_back(op + 1);
  }
  return false;
}

}  // namespace

void BarrierChecker::on_block_start(const sim::WarpId& block) {
  if (block.seat >= blocks_.size()) blocks_.resize(block.seat + 1);
  Block& state = blocks_[block.seat];
  state.warps = {};
  state.waiting.clear();
  state.ended.clear();
  state.is_reported = false;
}

// barrier.sync, which cooperative groups use, may be reached at different places.
void BarrierChecker::note(Block& block, const Party& party) {
  const auto is_there = [&](const Party& other) { return other.op == party.op; };
  if (std::none_of(block.waiting.begin(), block.waiting.end(), is_there) &&
      grid_->program.sites[party.op->site].is_aligned) {
    block.waiting.push_back(party);
  }
}

void BarrierChecker::on_meeting(const sim::WarpId& warp, const sim::MeetingEvent& event) {
  grid_ = &event.context.grid;
  const bool is_barrier =
      grid_->program.sites[event.op.site].category == sim::Site::Category::kBarrier;
  if (!is_barrier || sim::read_lane(event.context, event.op.operands[1],
                                    sim::first_lane(event.context.active)) != 0)
    return;
  Block& block = blocks_[warp.seat];
  if (event.groups.empty()) note(block, {&event.op, warp.warp, event.context.active});
  for (const sim::LaneGroup& group : event.groups) note(block, {group.op, warp.warp, group.lanes});
}

void BarrierChecker::on_exit(const sim::WarpId& warp, sim::LaneMask lanes) {
  Block& block = blocks_[warp.seat];
  const Warp& state = block.warps[warp.warp];
  const bool accessed = (state.last_lanes & lanes) != 0;
  block.ended.push_back({accessed ? state.last_access : nullptr, warp.warp,
                         accessed ? state.last_lanes & lanes : lanes});
}

bool BarrierChecker::lies_beyond(const sim::Op& op, const sim::Op& barrier) {
  const auto [entry, is_new] = beyond_.try_emplace({&op, &barrier});
  if (is_new) entry->second = leads_to(barrier, op) && !leads_to(op, barrier);
  return entry->second;
}

void BarrierChecker::on_barrier_release(const sim::WarpId& block, unsigned /*barrier*/) {
  Block& state = blocks_[block.seat];
  if (!state.is_reported && state.waiting.size() > 1) {
    std::sort(state.waiting.begin(), state.waiting.end(),
              [](const Party& a, const Party& b) { return a.op->site < b.op->site; });
    report(block, state.waiting[0], state.waiting[1], true);
  } else if (!state.is_reported && !state.waiting.empty() && !state.ended.empty()) {
    const Party& waiting = state.waiting.front();
    const auto passer =
        std::find_if(state.ended.begin(), state.ended.end(), [&](const Party& party) {
          return party.op != nullptr && lies_beyond(*party.op, *waiting.op);
        });
    const Party& first = state.ended.front();
    report(block, waiting,
           passer != state.ended.end() ? *passer : Party{nullptr, first.warp, first.lanes}, false);
  }
  if (!state.waiting.empty()) state.ended.clear();
  state.waiting.clear();
}

report::Location BarrierChecker::locate(const sim::WarpId& block, const Party& party,
                                        const char* deed) const {
  const sim::ThreadPosition thread{
      grid_->config.grid.position_of(block.block),
      grid_->config.block.position_of(party.warp * sim::kWarpSize + sim::first_lane(party.lanes))};
  const sim::Program& program = grid_->program;
  return located(party.op != nullptr ? program.sources[program.sites[party.op->site].source]
                                     : sim::SourceStack(),
                 fmt::format("{} {}", thread_name(thread), deed));
}

// A thread that has returned is not waited for, so that is only a warning.
void BarrierChecker::report(const sim::WarpId& block, const Party& waiting, const Party& other,
                            bool other_waits) {
  if (other.op == nullptr && !may_return_) may_return_ = may_return_early(grid_->program);
  const bool is_error = other.op != nullptr || !*may_return_;
  blocks_[block.seat].is_reported = is_error;
  report::Finding& finding = by_site_[waiting.op->site];
  if (!finding.kind.empty() && (!is_error || finding.severity == report::Severity::kError)) {
    ++finding.count;
    return;
  }
  finding = {.kind = "barrier-divergence", .locations = {locate(block, waiting, "waits here")}};
  if (other.op != nullptr) {
    finding.locations.push_back(locate(
        block, other, other_waits ? "waits here instead" : "has skipped it, and goes on here"));
  } else {
    finding.locations.front().label += fmt::format(
        ", but {}", locate(block, other, is_error ? "has skipped it" : "has ended").label);
  }
  if (is_error) {
    finding.message = fmt::format(
        other_waits
            ? fmt::runtime("threads of one block of {} wait at two different barriers")
            : fmt::runtime(
                  "some threads of a block of {} go past a barrier that the others wait at"),
        kernel_);
    finding.help =
        "every thread of the block must reach the same __syncthreads(): move it out of the branch, "
        "and keep only the work inside";
  } else {
    finding.severity = report::Severity::kWarning;
    finding.message =
        fmt::format("some threads of a block of {} end without reaching a barrier", kernel_);

    finding.help =
        "a barrier does not wait for them, but their share of the work, such as filling a tile, is "
        "never done. Guard the accesses with an if, and let every thread reach the barrier";
  }
}

}  // namespace warpwise::analysis
