#include "sim/block.hpp"

#include <algorithm>

namespace warpwise::sim {
namespace {

constexpr u64 kOperationsPerBlockTurn = 1 << 20;

}  // namespace

Block::Block(const Grid& grid, u32 seat)
    : grid_(grid),
      seat_(seat),
      warps_(grid.warp_registers.size()),
      order_(seeded_order(warps_.size(), 0, 0)) {
  for (const SharedArray& array : grid.program.shared_arrays) {
    shared_spans_.push_back({array.address, array.size});
  }
  shared_spans_.front().size = grid.config.dynamic_shared_bytes;

  // An array's bytes are aligned as its address is, as far as a cache line goes.
  std::vector<u64> offsets;
  u64 end = 0;
  for (const Span& span : shared_spans_) {
    offsets.push_back(round_up(end, sizeof(CacheLine)) + span.begin % sizeof(CacheLine));
    end = offsets.back() + span.size;
  }
  shared_memory_.grow_to(end);
  for (std::size_t i = 0; i < offsets.size(); ++i)
    shared_spans_[i].bytes = shared_memory_.data() + offsets[i];
}

void Block::start(u64 index) {
  index_ = index;
  const Dim3 position = grid_.config.grid.position_of(index);
  registers_.ctaid[0].fill(position.x);
  registers_.ctaid[1].fill(position.y);
  registers_.ctaid[2].fill(position.z);
  registers_.smid.fill(index % kMultiprocessors);
  if (grid_.seed != 0) order_ = seeded_order(warps_.size(), grid_.seed, ~index);

  u64 threads = grid_.config.block.volume();
  for (Warp& warp : warps_) {
    warp.start(grid_.program.functions.front(),
               threads >= kWarpSize ? kAllLanes : kLaneBit[threads] - 1);
    threads -= kWarpSize;
  }
  unfinished_ = ~WarpMask{0} >> (32 - warps_.size());
  for (const unsigned barrier : EachLane{open_barriers_}) barriers_[barrier] = {};
  open_barriers_ = 0;
  for (Observer* observer : grid_.observers)
    observer->on_block_start({grid_.config.stream, index_, 0, seat_});
}

Progress Block::run(Context& context) {
  context.block = this;
  context.set_bank(Bank::kBlock, &registers_);
  context.shared_spans = shared_spans_.data();
  context.shared_span_count = shared_spans_.size();
  context.warp_id = {grid_.config.stream, index_, 0, seat_};

  const u64 turn_ends = context.operations + kOperationsPerBlockTurn;
  while (unfinished_ != 0) {
    if ((unfinished_ & ~at_barrier_ & ~stuck_) == 0) {
      Fault deadlock{Fault::Kind::kDeadlock};
      add_positions(deadlock.threads);
      throw KernelFault{std::move(deadlock)};
    }
    bool preempted = false;
    bool waiting = false;
    for (const u32 warp : order_) {
      if (!has_lane(unfinished_ & ~at_barrier_ & ~stuck_, warp)) continue;
      context.warp_id.warp = warp;
      context.set_bank(Bank::kWarp, &grid_.warp_registers[warp]);
      const Warp::Status status = warps_[warp].run(context);
      if (status == Warp::Status::kFinished) retire(context, warp);
      if (status == Warp::Status::kStuck) stuck_ |= kLaneBit[warp];
      preempted |= status == Warp::Status::kPreempted;
      if (status == Warp::Status::kPreempted) context.notify(&Observer::on_preemption, context);
      if (preempted && grid_.device.interrupted) return Progress::kRunning;
      waiting |= status == Warp::Status::kWaiting;
    }
    if (waiting && !preempted) return Progress::kWaiting;
    if (unfinished_ != 0 && context.operations >= turn_ends) return Progress::kRunning;
  }
  u64 cycles = 0;
  for (const Warp& warp : warps_) cycles = std::max(cycles, warp.cycles);
  context.all_blocks_cycles += cycles;
  context.longest_warp_cycles = std::max(context.longest_warp_cycles, cycles);
  return Progress::kFinished;
}

// A barrier for the whole block no longer waits for a warp that has finished.
void Block::retire(Context& context, u32 warp) {
  unfinished_ &= ~kLaneBit[warp];
  for (const unsigned barrier : EachLane{open_barriers_}) {
    if (is_complete(barriers_[barrier])) release(context, barrier);
  }
}

[[gnu::noinline]] void Block::release(Context& context, unsigned barrier) {
  Barrier& state = barriers_[barrier];
  // No warp leaves a barrier before the last has come.
  u64 latest = 0;
  for (const unsigned warp : EachLane{state.waiting})
    latest = std::max(latest, warps_[warp].cycles);
  for (const unsigned warp : EachLane{state.waiting}) {
    warps_[warp].cycles = latest;
    warps_[warp].barrier_result = state.true_predicates;
    warps_[warp].barrier_threads = state.threads;
  }
  at_barrier_ &= ~state.waiting;
  open_barriers_ &= ~kLaneBit[barrier];
  state = {};
  context.notify(&Observer::on_barrier_release, context.warp_id, barrier);
}

u64 Block::fingerprint() const {
  u64 hash = index_;
  for (const unsigned warp : EachLane{unfinished_}) hash = fold(hash, warps_[warp].fingerprint());
  return hash;
}

void Block::add_positions(std::vector<ThreadPosition>& positions) const {
  for (const unsigned warp : EachLane{unfinished_}) {
    warps_[warp].add_positions(grid_, {grid_.config.stream, index_, warp},
                               has_lane(at_barrier_, warp), positions);
  }
}

}  // namespace warpwise::sim
