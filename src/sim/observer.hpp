// What the simulator tells those who watch: one event for a whole warp, never one for a thread.
#pragma once

#include <span>

#include "sim/address_space.hpp"
#include "sim/fault.hpp"
#include "sim/lane_order.hpp"
#include "sim/op.hpp"
#include "sim/windows.hpp"

namespace warpwise::sim {

struct LaneGroup;

struct WarpId {
  u64 stream = 0;
  u64 block = 0;  // x runs fastest
  u32 warp = 0;
  u32 seat = 0;  // counts from 0; a block has its seat to itself until it ends
};

// How often one PTX instruction ran. Instructions are too many for an event each.
struct SiteTally {
  u64 warps = 0;
  u64 threads = 0;
  u64 idle_threads = 0;  // of an arithmetic instruction: those whose guard was false
};

// In most accesses each half of the warp steps evenly from an address of its own, which lets
// observers skip the loop over lanes. All 32 lanes then take part.
struct LaneAddresses {
  static constexpr unsigned kHalf = kWarpSize / 2;

  const Lanes<Address>* scattered = nullptr;
  std::array<Address, 2> halves{};
  unsigned step = 0;  // 0, or the size of the access

  [[nodiscard]] bool is_regular() const { return scattered == nullptr; }
  Address operator[](unsigned lane) const {
    return is_regular() ? halves[lane / kHalf] + lane % kHalf * step : (*scattered)[lane];
  }

  // How many bytes each half of a regular access reaches.
  [[nodiscard]] unsigned half_bytes(unsigned size) const { return (kHalf - 1) * step + size; }
};

// Sent before the bytes move. A generic access that reaches two spaces gives an event for each.
struct AccessEvent {
  u32 site;
  AccessKind kind;
  ptx::Space space;  // never generic
  Ordering ordering;
  Scope scope;
  LaneMask lanes;
  unsigned size;  // for each lane
  LaneAddresses addresses;
  const Span* span = nullptr;  // the array or allocation, if it is known to hold every lane
  Context* context = nullptr;
  const Op* op = nullptr;
  LaneOrder order;  // other than lowest first only for an atomic, whose addresses are scattered
};

struct FenceEvent {
  Ordering ordering;
  Scope scope;
  LaneMask lanes;
  LaneMask live;  // the warp's lanes that have not ended
};

// Lanes have met at a shuffle, vote, __syncwarp, barrier or the like.
struct MeetingEvent {
  const Context& context;
  const Op& op;
  const Lanes<LaneMask>& members;     // the mask that each lane gave
  std::span<const LaneGroup> groups;  // if the lanes had to wait for each other: where each stands
};

struct ShuffleEvent {
  Context& context;
  const Op& op;
  const Lanes<u32>& sources;  // the lane that each one reads
};

struct BarrierEvent {
  unsigned barrier;
  bool whole_block;  // false if it counts threads
  bool waits;
};

// Arguments or results of a call pass between two places in each thread's local memory.
struct LocalCopyEvent {
  LaneMask lanes;
  u32 from;
  u32 to;
  u32 size;
};

class Observer {
 public:
  virtual ~Observer() = default;

  virtual void on_block_start(const WarpId& /*block*/) {}
  virtual void on_divergence(const WarpId& /*warp*/, u32 /*site*/) {}
  virtual void on_access(const WarpId& /*warp*/, const AccessEvent& /*event*/) {}
  // A cp.async, which was announced as a store when it began, writes its bytes only now.
  virtual void on_copy_arrival(const WarpId& /*warp*/, const AccessEvent& /*event*/) {}
  virtual void on_fence(const WarpId& /*warp*/, const FenceEvent& /*event*/) {}
  virtual void on_meeting(const WarpId& /*warp*/, const MeetingEvent& /*event*/) {}
  virtual void on_shuffle(const WarpId& /*warp*/, const ShuffleEvent& /*event*/) {}
  virtual void on_barrier_arrival(const WarpId& /*warp*/, const BarrierEvent& /*event*/) {}
  virtual void on_barrier_release(const WarpId& /*block*/, unsigned /*barrier*/) {}
  // The warp has looped for so long that others get a turn.
  virtual void on_preemption(const Context& /*context*/) {}
  virtual void on_exit(const WarpId& /*warp*/, LaneMask /*lanes*/) {}

  // Sent before every PTX instruction, but only in a launch where some observer is stepwise.
  [[nodiscard]] virtual bool is_stepwise() const { return false; }
  virtual void on_instruction(const Context& /*context*/, const Op& /*op*/) {}

  // These come only for a warp whose `followed` an observer has set.
  virtual void before_operation(Context& /*context*/, const Op& /*op*/) {}
  virtual void on_local_copy(const WarpId& /*warp*/, const LocalCopyEvent& /*event*/) {}
  // One lane hands bytes of its local memory to printf.
  virtual void on_argument(const WarpId& /*warp*/, const AccessEvent& /*event*/) {}
};

}  // namespace warpwise::sim
