#include "analysis/races/happens_before.hpp"

#include <algorithm>
#include <utility>

namespace warpwise::analysis {
namespace {

using sim::EachLane;
using sim::kWarpSize;
using sim::Ordering;
using sim::u32;
using sim::u64;

constexpr std::size_t kInBlock = 0;
constexpr std::size_t kInDevice = 1;

// A block, each of its warps and each of its threads is an actor.
constexpr u64 block_actor(u64 serial) { return serial << 11; }
constexpr u64 warp_actor(u64 serial, u32 warp) { return block_actor(serial) + 1 + warp; }
constexpr u64 thread_actor(u64 serial, u32 warp, unsigned lane) {
  return block_actor(serial) + 1024 + warp * kWarpSize + lane;
}

bool acquires(Ordering ordering) {
  return ordering == Ordering::kAcquire || ordering >= Ordering::kAcquireRelease;
}
bool releases(Ordering ordering) { return ordering >= Ordering::kRelease; }

bool reaches_device(const sim::AccessEvent& access) {
  return access.space == ptx::Space::kGlobal && access.scope >= sim::Scope::kDevice;
}

}  // namespace

void HappensBefore::Knowledge::join(const Knowledge& other) {
  acquired.join(other.acquired);
  unfenced.join(other.unfenced);
  for (const std::size_t scope : {kInBlock, kInDevice}) {
    seen[scope].join(other.seen[scope]);
    released[scope].join(other.released[scope]);
  }
}

void HappensBefore::start_block(const sim::WarpId& id) {
  if (id.seat >= blocks_.size()) blocks_.resize(id.seat + 1);
  const LaunchHistory::Launch& launch = history_.launches[launch_];
  Block& block = blocks_[id.seat];
  if (block.uses_clocks) block = {};
  block.serial = launch.first_block + static_cast<u32>(id.block);
  block.time = 1;
  block.barrier_time = 0;
  block.warps.resize((launch.block.volume() + kWarpSize - 1) / kWarpSize);
  for (Warp& warp : block.warps) {
    warp.met = 0;
    warp.lanes_met.reset();
  }
}

// What any lane knows becomes known to all.
void HappensBefore::pool(Warp& warp) {
  if (!warp.lanes) return;
  for (const Knowledge& lane : *warp.lanes) warp.knowledge.join(lane);
  warp.lanes.reset();
}

HappensBefore::Knowledge& HappensBefore::knowledge_of(Block& block, u32 warp, unsigned lane) {
  block.uses_clocks = true;
  Warp& state = block.warps[warp];
  if (lane == kWholeWarp) return state.knowledge;
  if (!state.lanes) state.lanes = std::make_unique<sim::Lanes<Knowledge>>();
  return (*state.lanes)[lane];
}

HappensBefore::Knowledge HappensBefore::everything_known(const Block& block, u32 warp,
                                                         unsigned lane) {
  const Warp& state = block.warps[warp];
  Knowledge known = block.knowledge;
  known.join(state.knowledge);
  if (state.lanes && lane != kWholeWarp) known.join((*state.lanes)[lane]);
  return known;
}

// All that comes before this point in a lane's program.
Clock HappensBefore::snapshot(Block& block, u32 warp, unsigned lane) const {
  const Warp& state = block.warps[warp];
  const u32 now = ++block.time;
  Clock own(block_actor(block.serial), block.barrier_time);
  const u32 met = lane == kWholeWarp ? now : state.met;
  if (met > block.barrier_time) own.join({warp_actor(block.serial, warp), met});
  for (unsigned other = 0; lane != kWholeWarp && other < kWarpSize; ++other) {
    const u32 time = other == lane ? now : state.lanes_met ? (*state.lanes_met)[lane][other] : 0;
    if (time > std::max(met, block.barrier_time))
      own.join({thread_actor(block.serial, warp, other), time});
  }
  Clock clock = everything_known(block, warp, lane).acquired;
  clock.join(after_);
  clock.join(own);
  return clock;
}

void HappensBefore::meet(const sim::WarpId& id, sim::LaneMask lanes, sim::LaneMask live) {
  Block& block = blocks_[id.seat];
  Warp& warp = block.warps[id.warp];
  const u32 now = ++block.time;
  if (lanes == live) {
    warp.met = now;
    return pool(warp);
  }
  if (!warp.lanes_met) warp.lanes_met = std::make_unique<sim::Lanes<sim::Lanes<u32>>>();
  sim::Lanes<u32> times{};
  for (const unsigned lane : EachLane{lanes}) {
    const sim::Lanes<u32>& own = (*warp.lanes_met)[lane];
    for (unsigned other = 0; other < kWarpSize; ++other)
      times[other] = std::max(times[other], own[other]);
    times[lane] = now;
  }
  for (const unsigned lane : EachLane{lanes}) (*warp.lanes_met)[lane] = times;

  if (!warp.lanes) return;
  Knowledge pooled;
  for (const unsigned lane : EachLane{lanes}) pooled.join((*warp.lanes)[lane]);
  for (const unsigned lane : EachLane{lanes}) (*warp.lanes)[lane] = pooled;
}

void HappensBefore::arrive(const sim::WarpId& id, const sim::BarrierEvent& barrier) {
  if (barrier.whole_block) return;
  Block& block = blocks_[id.seat];
  pool(block.warps[id.warp]);
  Barrier& state = block.counting_barriers[barrier.barrier];
  state.brought.join(knowledge_of(block, id.warp, kWholeWarp));
  state.brought.acquired.join(snapshot(block, id.warp, kWholeWarp));
  if (barrier.waits) state.waiting_warps |= sim::kLaneBit[id.warp];
}

bool HappensBefore::release_barrier(const sim::WarpId& id, unsigned barrier) {
  Block& block = blocks_[id.seat];
  if (const auto counting = block.counting_barriers.extract(barrier)) {
    for (const unsigned warp : EachLane{counting.mapped().waiting_warps}) {
      block.warps[warp].knowledge.join(counting.mapped().brought);
    }
    return false;
  }
  block.barrier_time = ++block.time;
  if (!block.uses_clocks) return true;
  for (Warp& warp : block.warps) {
    pool(warp);
    block.knowledge.join(std::exchange(warp.knowledge, {}));
  }
  return true;
}

void HappensBefore::fence_as(Block& block, u32 warp, unsigned lane,
                             const sim::FenceEvent& fence) const {
  const std::size_t widest = fence.scope >= sim::Scope::kDevice ? kInDevice : kInBlock;
  const Knowledge known = everything_known(block, warp, lane);
  Knowledge& own = knowledge_of(block, warp, lane);
  for (std::size_t scope = 0; acquires(fence.ordering) && scope <= widest; ++scope)
    own.acquired.join(known.seen[scope]);
  if (!releases(fence.ordering)) return;
  const Clock now = snapshot(block, warp, lane);
  for (std::size_t scope = 0; scope <= widest; ++scope) own.released[scope] = now;
}

void HappensBefore::fence(const sim::WarpId& id, const sim::FenceEvent& fence) {
  Block& block = blocks_[id.seat];
  if (fence.lanes == fence.live) {
    pool(block.warps[id.warp]);
    return fence_as(block, id.warp, kWholeWarp, fence);
  }
  for (const unsigned lane : EachLane{fence.lanes}) fence_as(block, id.warp, lane, fence);
}

void HappensBefore::acquire(Block& block, u32 warp, unsigned lane, const sim::AccessEvent& access) {
  for (const std::size_t scope : {kInBlock, kInDevice}) {
    if (scope == kInDevice && !reaches_device(access)) return;
    const auto& released = scope == kInBlock ? block.released : history_.released;
    const auto found = released.find(access.addresses[lane]);
    if (found == released.end()) continue;
    Knowledge& own = knowledge_of(block, warp, lane);
    (acquires(access.ordering) ? own.acquired : own.seen[scope]).join(found->second);
    if (access.kind == sim::AccessKind::kAtomic && !acquires(access.ordering))
      own.unfenced.join(found->second);
  }
}

void HappensBefore::release(Block& block, u32 warp, unsigned lane, const sim::AccessEvent& access) {
  ByScope clocks;
  if (releases(access.ordering)) {
    block.uses_clocks = true;
    clocks.fill(snapshot(block, warp, lane));
  } else if (block.uses_clocks) {
    clocks = everything_known(block, warp, lane).released;
  }
  const sim::Address address = access.addresses[lane];
  if (!clocks[kInBlock].empty()) block.released[address].join(clocks[kInBlock]);
  if (!clocks[kInDevice].empty() && reaches_device(access))
    history_.released[address].join(clocks[kInDevice]);
}

void HappensBefore::exchange(const sim::WarpId& id, const sim::AccessEvent& access) {
  Block& block = blocks_[id.seat];
  if (!block.uses_clocks && history_.released.empty() && !releases(access.ordering)) return;
  access.order.for_each(access.lanes, [&](unsigned lane) {
    if (access.kind != sim::AccessKind::kStore) acquire(block, id.warp, lane, access);
    if (access.kind != sim::AccessKind::kLoad) release(block, id.warp, lane, access);
  });
}

bool HappensBefore::covers(const Clock& clock, const AccessRecord& access, unsigned lane) const {
  if (clock.empty()) return false;
  const LaunchHistory::Launch& launch = history_.launches[access.launch];
  const u64 serial = launch.first_block + access.block;
  return access.time < clock.time_of(block_actor(serial)) ||
         access.time < clock.time_of(warp_actor(serial, access.warp)) ||
         access.time < clock.time_of(thread_actor(serial, access.warp, lane)) ||
         clock.knows_work(launch.stream, launch.number);
}

HappensBefore::Order HappensBefore::order(const AccessRecord& earlier, unsigned earlier_lane,
                                          const sim::WarpId& id, unsigned lane) const {
  const Block& block = blocks_[id.seat];
  const Warp& warp = block.warps[id.warp];
  if (earlier.launch != launch_) {
    const LaunchHistory::Launch& launch = history_.launches[earlier.launch];
    if (after_.knows_work(launch.stream, launch.number)) return Order::kOrdered;
  } else if (earlier.block == static_cast<u32>(id.block) && earlier.warp == id.warp) {
    const u32 met = std::max(warp.met, warp.lanes_met ? (*warp.lanes_met)[lane][earlier_lane] : 0);
    if (earlier_lane == lane || earlier.time < met) return Order::kOrdered;
  }
  Order order = Order::kUnordered;
  if (!block.uses_clocks) return order;
  const Knowledge* const own = warp.lanes ? &(*warp.lanes)[lane] : &warp.knowledge;
  for (const Knowledge* known : {&block.knowledge, &warp.knowledge, own}) {
    if (covers(known->acquired, earlier, earlier_lane)) return Order::kOrdered;
    if (covers(known->unfenced, earlier, earlier_lane)) order = Order::kUnfenced;
  }
  return order;
}

}  // namespace warpwise::analysis
