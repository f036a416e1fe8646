// Barriers. A warp's live lanes first meet, and then the warp arrives as one.
#include "sim/block.hpp"
#include "sim/instructions/control.hpp"
#include "sim/instructions/families.hpp"
#include "sim/instructions/lanewise.hpp"

namespace warpwise::sim {
namespace {

// Operands: the barrier's number, its count of threads or 0, a predicate to count, the members.
template <bool kWaits>
const Op* arrive_at_barrier(Context& context, const Op& op) {
  const unsigned lane = first_lane(context.active);
  const unsigned barrier = Register<u32>(context, op.operands[0])[lane] % Block::kBarriers;
  const u32 threads = Register<u32>(context, op.operands[1])[lane];
  const LaneMask ayes = read_predicate(context, op.operands[2]) & context.active;
  if (context.observed) {
    context.notify(&Observer::on_barrier_arrival, context.warp_id,
                   BarrierEvent{barrier, threads == 0, kWaits});
  }
  context.block->arrive(context, barrier, threads, std::popcount(ayes), kWaits);
  return kWaits ? context.suspend(Signal::kAtBarrier, &op + 1) : &op + 1;
}

// variant: 0 for .popc, 1 for .and, 2 for .or.
const Op* read_barrier_result(Context& context, const Op& op) {
  const u32 ayes = context.warp->barrier_result;
  if (op.modifiers.variant == 0) {
    for (const unsigned lane : EachLane{context.active})
      write_lane(context, op.operands[0], lane, ayes);
  } else {
    const bool outcome =
        op.modifiers.variant == 1 ? ayes == context.warp->barrier_threads : ayes != 0;
    write_predicate(context, op.operands[0], outcome ? kAllLanes : 0);
  }
  return &op + 1;
}

}  // namespace

void decode_barrier(Decoder& decoder) {
  if (decoder.take("cluster")) throw Refusal("thread block clusters are not simulated");
  if (decoder.take("warp")) {
    decoder.require_one_of({"sync"});
    decoder.emit_meeting(do_nothing, {}, {}, decoder.source(0, Type::kB32));
    return;
  }
  decoder.take("cta");
  decoder.site().is_aligned = decoder.take("aligned") || decoder.opcode() == "bar";
  decoder.site().category = Site::Category::kBarrier;
  const std::size_t mode = decoder.require_one_of({"sync", "arrive", "red"});
  const bool reduces = mode == 2;
  std::size_t next = reduces ? 1 : 0;
  const Operand barrier = decoder.source(next++, Type::kU32);
  const bool counted = decoder.operand_count() > next + (reduces ? 1 : 0);
  const Operand threads = counted ? decoder.source(next++, Type::kU32) : decoder.constant(0);
  const Operand predicate =
      reduces ? decoder.source(next, Type::kPred) : decoder.constant(0, Width::kPredicate);
  decoder.emit_meeting(
      mode == 1 ? vectorised<arrive_at_barrier<false>>() : vectorised<arrive_at_barrier<true>>(),
      {}, {barrier, threads, predicate}, decoder.constant(kAllLanes));
  if (!reduces) return;
  decoder.modifiers.variant = static_cast<u8>(decoder.require_one_of({"popc", "and", "or"}));
  const bool counts = decoder.modifiers.variant == 0;
  decoder.require_one_of({counts ? "u32" : "pred"});
  decoder.emit(read_barrier_result, {decoder.result(0, counts ? Type::kU32 : Type::kPred)}, {});
}

}  // namespace warpwise::sim
