// Atomic operations and fences.
#include <atomic>
#include <cmath>

#include "sim/access.hpp"
#include "sim/instructions/families.hpp"
#include "sim/instructions/float_formats.hpp"
#include "sim/instructions/lanewise.hpp"
#include "sim/instructions/load_store.hpp"
#include "sim/instructions/transfer.hpp"
#include "sim/warp.hpp"

namespace warpwise::sim {
namespace {

using Update = Site::Update;

u64 updated_float(u64 old, u64 value, const Modifiers& modifiers) {
  if (modifiers.type == Type::kF32 && static_cast<Update>(modifiers.variant) == Update::kAdd) {
    const auto single = [&](u64 bits) {
      return std::bit_cast<float>(static_cast<u32>(modifiers.flush ? kSingle.flush(bits) : bits));
    };
    const float sum = single(old) + single(value);
    return std::isnan(sum) ? kSingle.nan() : std::bit_cast<u32>(single(std::bit_cast<u32>(sum)));
  }
  const FloatFormat& format = format_of(modifiers.type);
  const bool in_global = modifiers.flush;
  const auto flush = [&](u64 bits) {
    return in_global && modifiers.type == Type::kF32 ? format.flush(bits) : bits;
  };
  const auto element = [&](unsigned shift) {
    const double a = format.decode(flush(old >> shift));
    const double b = format.decode(flush(value >> shift));
    const auto update = static_cast<Update>(modifiers.variant);
    const bool b_is_less = a == b ? std::signbit(b) : b < a;
    const bool takes_b = std::isnan(a) || (!std::isnan(b) && b_is_less == (update == Update::kMin));
    const double result = update == Update::kAdd ? a + b : takes_b ? b : a;
    if (modifiers.type != Type::kF64) return flush(format.encode(result));
    if (!std::isunordered(a, b)) return std::bit_cast<u64>(result);
    return in_global ? (std::isnan(b) ? value : old)
                     : (std::isnan(a) ? old : value) | format.quiet_bit();
  };
  return element(0) | (is_float_pair(modifiers.type) ? element(16) << 16 : 0);
}

template <typename T>
T updated(T old, T b, T c, const Modifiers& modifiers) {
  if (ptx::is_float(modifiers.type)) return static_cast<T>(updated_float(old, b, modifiers));
  const T bias = ptx::is_signed(modifiers.type) ? T{1} << (kBits<T> - 1) : 0;
  switch (static_cast<Update>(modifiers.variant)) {
    case Update::kAdd:
      return old + b;
    case Update::kMin:
      return (b ^ bias) < (old ^ bias) ? b : old;
    case Update::kMax:
      return (b ^ bias) > (old ^ bias) ? b : old;
    case Update::kIncrement:
      return old >= b ? 0 : old + 1;
    case Update::kDecrement:
      return old == 0 || old > b ? b : old - 1;
    case Update::kAnd:
      return old & b;
    case Update::kOr:
      return old | b;
    case Update::kXor:
      return old ^ b;
    case Update::kExchange:
      return b;
    default:
      return old == b ? c : old;
  }
}

// Operands: the old values, the new ones, and for cas one more. Each element is atomic by itself.
template <typename T>
const Op* update_atomically(Context& context, const Op& op) {
  const Lanes<std::byte*> bytes = resolve(context, op, AccessKind::kAtomic, sizeof(T) * op.results);
  const Register<u64> wide_addresses(context, op.memory.base);
  const bool contended = op.memory.space != Space::kShared && context.grid.device.pool.size() > 1;
  context.grid.lane_order(context.warp_id, op.site).for_each(context.active, [&](unsigned lane) {
    // The adder in front of global memory flushes subnormal floats, and leaves NaNs as they are.
    Modifiers modifiers = op.modifiers;
    if (modifiers.flush && op.memory.space == Space::kGeneric &&
        op.memory.base.width == Width::k64) {
      modifiers.flush = space_of(wide_addresses[lane]) == Space::kGlobal;
    }
    for (std::size_t i = 0; i < op.results; ++i) {
      const T b = Register<T>(context, op.operands[op.results + i])[lane];
      const T c = Register<T>(context, op.operands.back())[lane];
      const std::atomic_ref<T> cell(reinterpret_cast<T*>(bytes[lane])[i]);
      T old = cell.load(std::memory_order_relaxed);
      if (!contended) cell.store(updated(old, b, c, modifiers), std::memory_order_relaxed);
      while (contended && !cell.compare_exchange_weak(old, updated(old, b, c, modifiers))) {
      }
      Register<T>(context, op.operands[i]).set(lane, old);
    }
  });
  return &op + 1;
}

// exch.b128 and cas.b128, whose operands are pairs of halves.
const Op* swap_128_bits(Context& context, const Op& op) {
  using Wide = std::array<u64, 2>;
  const Lanes<std::byte*> bytes = resolve(context, op, AccessKind::kAtomic, sizeof(Wide));
  const std::lock_guard lock(wide_access_mutex());
  context.grid.lane_order(context.warp_id, op.site).for_each(context.active, [&](unsigned lane) {
    const auto pair_at = [&](std::size_t i) {
      return Wide{read_lane(context, op.operands[i], lane),
                  read_lane(context, op.operands[i + 1], lane)};
    };
    Wide old;
    std::memcpy(&old, bytes[lane], sizeof old);
    const Wide replacement = pair_at(op.operands.size() - 2);
    if (static_cast<Update>(op.modifiers.variant) == Update::kExchange || old == pair_at(2)) {
      std::memcpy(bytes[lane], &replacement, sizeof replacement);
    }
    write_lane(context, op.operands[0], lane, old[0]);
    write_lane(context, op.operands[1], lane, old[1]);
  });
  return &op + 1;
}

Handler atomic_handler(Type type, Update update, unsigned length) {
  const bool possible = ptx::is_float(type) ? update <= Update::kMax && type != Type::kTF32
                                            : ptx::is_integer(type) && length == 1;
  if (type == Type::kB128 && possible && update >= Update::kExchange) return swap_128_bits;
  if (ptx::size_of(type) == 2 && possible) return update_atomically<u16>;
  if (ptx::size_of(type) == 4 && possible) return update_atomically<u32>;
  if (ptx::size_of(type) == 8 && possible) return update_atomically<u64>;
  throw Refusal("it is not simulated for this type");
}

const Op* fence(Context& context, const Op& op) {
  std::atomic_thread_fence(std::memory_order_seq_cst);
  context.warp->spins.suspect();
  context.notify(
      &Observer::on_fence, context.warp_id,
      FenceEvent{op.memory.ordering, op.memory.scope, context.active, context.warp->live_lanes()});
  return &op + 1;
}

}  // namespace

void decode_atomic(Decoder& decoder) {
  if (decoder.take("async")) throw Refusal("thread block clusters are not simulated");
  const bool returns = decoder.opcode() == "atom";
  const std::size_t first = returns ? 1 : 0;
  const auto update = static_cast<Update>(decoder.require_one_of(
      {"add", "min", "max", "inc", "dec", "and", "or", "xor", "exch", "cas"}));
  const Type type = decoder.modifiers.type = decoder.take_type();
  const unsigned length = decoder.take_vector_length();
  MemoryOperand memory = decoder.address(first, decoder.take_space());
  memory.ordering = decoder.take_ordering().value_or(Ordering::kRelaxed);
  memory.scope = decoder.take_scope().value_or(Scope::kDevice);
  decoder.take("noftz");
  take_cache_hints(decoder);
  decoder.site().update = update;
  decoder.modifiers.variant = static_cast<u8>(update);
  decoder.modifiers.flush = ptx::is_float(type) && memory.space != Space::kShared;

  std::vector<Operand> sources = decoder.sources(first + 1, type, length);
  std::vector<Operand> results =
      returns ? decoder.results(0, type, length) : std::vector<Operand>();
  while (results.size() < sources.size()) results.push_back(decoder.temporary(width_of(type)));
  if (update == Update::kCompareAndSwap) {
    for (const Operand replacement : decoder.sources(first + 2, type, 1))
      sources.push_back(replacement);
  }
  decoder.emit(atomic_handler(type, update, length), results, sources).memory = memory;

  // No loop can wait on a value that nothing reads.
  if (!returns || decoder.operand(0).kind != ptx::Operand::Kind::kRegister) return;
  if (decoder.builder().is_named_once(decoder.operand(0).index)) return;
  results.push_back(memory.base);
  decoder.emit_poll(results);
}

void decode_fence(Decoder& decoder) {
  // These order one thread's accesses through different units, which here are one.
  if (decoder.take_one_of({"proxy", "mbarrier_init"})) return decode_hint(decoder);
  const Ordering usual =
      decoder.opcode() == "membar" ? Ordering::kSequential : Ordering::kAcquireRelease;
  const MemoryOperand order{.ordering = decoder.take_ordering().value_or(usual),
                            .scope = decoder.take_scope().value_or(Scope::kSystem)};
  decoder.emit(fence, {}, {}).memory = order;
}

}  // namespace warpwise::sim
