#include "sim/warp.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace warpwise::sim {
namespace {

constexpr int kBackwardBranchesPerTurn = 4096;

ThreadPosition locate(const Grid& grid, const WarpId& id, const LaneGroup& group) {
  ThreadPosition position{
      .block = grid.config.grid.position_of(id.block),
      .thread = grid.config.block.position_of(id.warp * kWarpSize + first_lane(group.lanes)),
      .lanes = static_cast<unsigned>(std::popcount(group.lanes))};
  const Frame* frame = group.frame;
  for (const Op* op = group.op; op != nullptr; op = frame->call, frame = frame->caller) {
    const SourceStack& source = grid.program.sources[grid.program.sites[op->site].source];
    position.source.insert(position.source.end(), source.begin(), source.end());
  }
  return position;
}

// The active lanes stay the same until an operation goes back to the scheduler.
template <bool kStepwise>
u64 dispatch_observed(Context& context, const Op* op) {
  const u64 threads = std::popcount(context.active);
  const Warp& warp = *context.warp;
  SiteTally* const tallies = context.tallies.data();
  u64 operations = 0;
  for (const Op* const stop = context.stop; op != stop; ++operations) {
    if (op->opens_instruction) {
      if constexpr (kStepwise) context.notify(&Observer::on_instruction, context, *op);
      SiteTally& tally = tallies[op->site];
      ++tally.warps;
      tally.threads += threads;
      if (op->guarded && context.grid.program.sites[op->site].flops != 0) {
        tally.idle_threads += threads - std::popcount(lanes_passing_guard(context, *op));
      }
    }
    if (warp.followed) [[unlikely]] {
      for (Observer* observer : context.grid.observers) observer->before_operation(context, *op);
    }
    op = op->run(context, *op);
  }
  return operations;
}

u64 dispatch(Context& context, const Op* op) {
  u64 operations = 0;
  for (const Op* const stop = context.stop; op != stop; ++operations) op = op->run(context, *op);
  return operations;
}

}  // namespace

void Warp::start(const Function& kernel, LaneMask lanes) {
  live_ = lanes;
  ready_.push_back({.lanes = lanes, .op = kernel.ops.data(), .frame = &stack.start(kernel, lanes)});
  joins_.clear();
  spins.reset();
  copies.clear();
  cycles = clock_reads = 0;
  followed = false;
}

inline void Warp::execute(Context& context, LaneGroup& group) {
  frame_ = group.frame;
  context.set_bank(Bank::kFrame, frame_->registers.data());
  context.active = group.lanes;
  context.stop = group.join < 0 || joins_[group.join].after_call ? nullptr : joins_[group.join].op;
  context.signal = Signal::kJoined;
  const u64 operations = !context.observed       ? dispatch(context, group.op)
                         : context.grid.stepwise ? dispatch_observed<true>(context, group.op)
                                                 : dispatch_observed<false>(context, group.op);
  group.op = context.resume_at;
  context.operations += operations;
  cycles += operations * kCyclesPerOperation;
}

LaneGroup Warp::take_running() {
  const LaneGroup group = ready_.back();
  ready_.pop_back();
  return group;
}

Warp::Status Warp::run(Context& context) {
  context.warp = this;
  context.fuel = kBackwardBranchesPerTurn;
  while (!spinning_.empty()) {
    make_ready(spinning_.back());
    spinning_.pop_back();
  }
  while (live_ != 0) {
    if (ready_.empty()) {
      context.signal = Signal::kJoined;
      if (!unblock(context)) return spinning_.empty() ? Status::kStuck : Status::kWaiting;
      if (context.signal == Signal::kAtBarrier) return Status::kAtBarrier;
    }
    execute(context, ready_.back());
    switch (context.signal) {
      case Signal::kAtBarrier:
        return Status::kAtBarrier;
      case Signal::kPaused:
        break;
      case Signal::kPreempted:
        if (!spins.used_up_turn()) {
          std::rotate(ready_.begin(), ready_.end() - 1, ready_.end());
          return Status::kPreempted;
        }
        context.fuel = kBackwardBranchesPerTurn;
        [[fallthrough]];
      case Signal::kSpinning:
        spinning_.push_back(take_running());
        break;
      case Signal::kMeeting:
        meeting_.push_back(take_running());
        break;
      case Signal::kJoined: {
        const LaneGroup group = take_running();
        arrive(group.join, group.lanes);
        break;
      }
      case Signal::kDiverged:
        diverge(context, take_running());
        break;
      case Signal::kCall:
        call(context, take_running());
        if (--context.fuel <= 0) return Status::kPreempted;
        break;
      case Signal::kReturn:
        return_to_caller(context, take_running());
        break;
      case Signal::kExit:
        context.notify(&Observer::on_exit, context.warp_id, ready_.back().lanes);
        exit(take_running().lanes);
        break;
    }
  }
  return Status::kFinished;
}

void Warp::diverge(Context& context, LaneGroup group) {
  const Op& branch = *group.op;
  context.notify(&Observer::on_divergence, context.warp_id, branch.site);
  // In a loop the same branch diverges again and again, and its join is already open.
  if (branch.join != nullptr && branch.join != context.stop) {
    group.join = open_join({group.lanes, 0, branch.join, group.frame, group.join});
  }
  if (branch.target <= &branch) --context.fuel;
  ready_.push_back({context.taken, group.join, branch.target, group.frame});
  ready_.push_back({group.lanes & ~context.taken, group.join, &branch + 1, group.frame});
}

void Warp::call(Context& context, LaneGroup group) {
  const Op& op = *group.op;
  const int join = open_join({group.lanes, 0, &op + 1, group.frame, group.join, true});
  const Register<Address> targets(context, op.operands[0]);
  for (LaneMask rest = group.lanes; rest != 0;) {
    const Address target = targets[first_lane(rest)];
    LaneMask lanes = 0;
    for (const unsigned lane : EachLane{rest})
      lanes |= targets[lane] == target ? kLaneBit[lane] : 0;
    rest &= ~lanes;

    const auto callee = context.grid.program.function_at.find(target);
    if (callee == context.grid.program.function_at.end()) {
      context.fail(op, lanes, {.kind = Fault::Kind::kBadCall, .address = target});
    }
    Frame* frame = stack.call(*group.frame, op, *callee->second, lanes);
    if (frame == nullptr) {
      context.fail(op, lanes,
                   {Fault::Kind::kStackOverflow, fmt::format("{} calls deep", group.frame->depth)});
    }
    pass(context, lanes, *group.frame, group.frame->function->calls[op.index].parameters, *frame,
         callee->second->signature.parameters);
    ready_.push_back({lanes, join, callee->second->ops.data(), frame});
  }
}

// Copies the arguments or the results of a call.
void Warp::pass(Context& context, LaneMask lanes, const Frame& from, const Slots& sources,
                const Frame& to, const Slots& destinations) {
  for (std::size_t i = 0; i < std::min(sources.size(), destinations.size()); ++i) {
    const LocalCopyEvent copy{lanes, from.local_base + sources[i].offset,
                              to.local_base + destinations[i].offset,
                              std::min(sources[i].size, destinations[i].size)};
    if (copy.size == 0) continue;
    if (followed) context.notify(&Observer::on_local_copy, context.warp_id, copy);
    for (const unsigned lane : EachLane{lanes}) {
      std::memcpy(stack.local(lane, copy.to), stack.local(lane, copy.from), copy.size);
    }
  }
}

void Warp::return_to_caller(Context& context, LaneGroup group) {
  Frame& frame = *group.frame;
  pass(context, group.lanes, frame, frame.function->signature.results, *frame.caller,
       frame.caller->function->calls[frame.call->index].results);
  frame.lanes &= ~group.lanes;
  while (!joins_[group.join].after_call) {
    Join& skipped = joins_[group.join];
    group.join = skipped.outer;
    skipped.expected &= ~group.lanes;
    if (skipped.arrived != 0 && skipped.arrived == skipped.expected) release(skipped);
  }
  arrive(group.join, group.lanes);
}

void Warp::exit(LaneMask lanes) {
  live_ &= ~lanes;
  for (Join& join : joins_) {
    join.expected &= ~lanes;
    if (join.arrived != 0 && join.arrived == join.expected) release(join);
  }
}

int Warp::open_join(const Join& join) {
  // An inner join takes a later place than its outer one, so those before need no look.
  auto index = static_cast<std::size_t>(join.outer) + 1;
  while (index < joins_.size() && joins_[index].expected != 0) ++index;
  if (index == joins_.size()) joins_.emplace_back();
  joins_[index] = join;
  return static_cast<int>(index);
}

void Warp::arrive(int join, LaneMask lanes) {
  Join& at = joins_[join];
  at.arrived |= lanes;
  if (at.arrived == at.expected) release(at);
}

void Warp::release(Join& join) {
  make_ready({join.arrived, join.outer, join.op, join.frame});
  join.expected &= ~join.arrived;
  join.arrived = 0;
}

void Warp::make_ready(const LaneGroup& group) {
  for (LaneGroup& other : ready_) {
    if (other.op == group.op && other.frame == group.frame && other.join == group.join) {
      other.lanes |= group.lanes;
      return;
    }
  }
  ready_.push_back(group);
}

// No lane can run. Holds a meeting that is complete, or else frees lanes that others wait for.
bool Warp::unblock(Context& context) {
  for (const LaneGroup& group : hold_a_meeting(context, meeting_, live_)) make_ready(group);
  if (!ready_.empty()) return true;

  for (const LaneMask wanted : {awaited_lanes(context, meeting_), kAllLanes}) {
    const auto innermost = std::find_if(joins_.rbegin(), joins_.rend(), [wanted](const Join& join) {
      return (join.arrived & wanted) != 0;
    });
    if (innermost != joins_.rend()) {
      release(*innermost);
      return true;
    }
  }
  return false;
}

ThreadPosition Warp::position(const Grid& grid, const WarpId& id, const Op& op,
                              LaneMask lanes) const {
  return locate(grid, id, {.lanes = lanes, .op = &op, .frame = frame_});
}

u64 Warp::fingerprint() const {
  u64 hash = clock_reads;
  const auto add = [&hash](const LaneGroup& group) {
    hash = fold(fold(hash, group.lanes), group.op->site);
    for (const Frame* frame = group.frame; frame != nullptr; frame = frame->caller) {
      const auto* bytes = reinterpret_cast<const char*>(frame->registers.data());
      hash = fold(hash, std::hash<std::string_view>()({bytes, frame->function->frame_bytes}));
    }
  };
  std::for_each(ready_.begin(), ready_.end(), add);
  std::for_each(meeting_.begin(), meeting_.end(), add);
  std::for_each(spinning_.begin(), spinning_.end(), add);
  return hash;
}

void Warp::add_positions(const Grid& grid, const WarpId& id, bool at_barrier,
                         std::vector<ThreadPosition>& positions) const {
  for (LaneGroup group : ready_) {
    if (at_barrier) --group.op;
    positions.push_back(locate(grid, id, group));
  }
  for (const LaneGroup& group : meeting_) {
    positions.push_back(locate(grid, id, group));
    positions.back().awaits_mask =
        grid.program.sites[group.op->site].category != Site::Category::kBarrier;
  }
  for (const LaneGroup& group : spinning_) positions.push_back(locate(grid, id, group));
}

}  // namespace warpwise::sim
