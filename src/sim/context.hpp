// What a handler sees: the running lanes' registers, and the way to everything else.
#pragma once

#include <cstring>
#include <type_traits>

#include "sim/grid.hpp"
#include "sim/op.hpp"
#include "sim/windows.hpp"

namespace warpwise::sim {

class Block;
class Warp;

// Why the running lanes went back to their warp's scheduler.
enum class Signal : u8 {
  kJoined,  // they reached the place where they wait for the rest of their branch
  kPaused,
  kPreempted,
  kSpinning,
  kDiverged,
  kMeeting,
  kAtBarrier,
  kCall,
  kReturn,
  kExit,
};

struct KernelFault {
  Fault fault;
};

// Each of the simulator's threads has one.
struct Context {
  explicit Context(const Grid& launch) : grid(launch), observed(!launch.observers.empty()) {
    set_bank(Bank::kConstants, launch.program.constants.data());
    set_bank(Bank::kLaunch, &launch.registers);
    set_bank(Bank::kParameters, launch.parameter_registers.data());
    if (observed) tallies.resize(launch.program.sites.size());
  }

  // No decoded operation has a result in a bank that is read-only.
  void set_bank(Bank bank, const void* bytes) {
    banks[static_cast<std::size_t>(bank)] = static_cast<std::byte*>(const_cast<void*>(bytes));
  }
  [[nodiscard]] std::byte* slot(Operand operand) const {
    return banks[static_cast<std::size_t>(operand.bank)] + operand.offset;
  }

  // A handler returns this to leave the dispatch loop; the lanes will go on at `next`.
  const Op* suspend(Signal why, const Op* next) {
    signal = why;
    resume_at = next;
    return stop;
  }

  template <typename Method, typename... Arguments>
  void notify(Method method, const Arguments&... arguments) const {
    for (Observer* observer : grid.observers) (observer->*method)(arguments...);
  }

  // Ends the kernel, blaming the first of `lanes`.
  [[noreturn]] void fail(const Op& op, LaneMask lanes, Fault fault) const;

  std::array<std::byte*, kBankCount> banks{};
  LaneMask active = 0;
  LaneMask taken = 0;  // by a branch that diverged
  const Op* stop = nullptr;
  const Op* resume_at = nullptr;
  Signal signal = Signal::kJoined;
  int fuel = 0;  // backward branches left in the warp's turn

  const Grid& grid;
  const bool observed;
  Block* block = nullptr;
  Warp* warp = nullptr;
  WarpId warp_id;
  const Span* shared_spans = nullptr;
  std::size_t shared_span_count = 0;

  u64 operations = 0;
  u64 global_bytes = 0;
  u64 longest_warp_cycles = 0;
  u64 all_blocks_cycles = 0;
  u64 changes_seen = 0;            // polls that read something new
  std::vector<SiteTally> tallies;  // by site, if observed

  // The allocation that each access reached last, by its site.
  std::array<Span, 64> recent_spans{};
  LaneStorage scratch;
};

// The type of a register's lane that holds a T.
template <typename T>
using Stored =
    std::conditional_t<(sizeof(T) >= 4), T, std::conditional_t<std::is_signed_v<T>, s32, u32>>;

// One operand's lanes. Going through memcpy lets a slot hold a float now and an integer later.
template <typename T>
class Register {
 public:
  Register(const Context& context, Operand operand) : bytes_(context.slot(operand)) {}

  T operator[](unsigned lane) const {
    Stored<T> value;
    std::memcpy(&value, bytes_ + lane * sizeof value, sizeof value);
    return static_cast<T>(value);
  }
  void set(unsigned lane, T value) const {
    const Stored<T> stored = value;  // NOLINT(bugprone-signed-char-misuse): s8 is a number
    std::memcpy(bytes_ + lane * sizeof stored, &stored, sizeof stored);
  }

 private:
  std::byte* bytes_;
};

template <>
class Register<bool> {
 public:
  Register(const Context& context, Operand operand) {
    std::memcpy(&mask_, context.slot(operand), sizeof mask_);
  }

  bool operator[](unsigned lane) const { return has_lane(mask_, lane); }
  [[nodiscard]] LaneMask mask() const { return mask_; }

 private:
  LaneMask mask_;
};

inline LaneMask read_predicate(const Context& context, Operand operand) {
  return Register<bool>(context, operand).mask();
}

inline void write_predicate(const Context& context, Operand operand, LaneMask value) {
  const LaneMask merged =
      (value & context.active) | (read_predicate(context, operand) & ~context.active);
  std::memcpy(context.slot(operand), &merged, sizeof merged);
}

inline LaneMask lanes_passing_guard(const Context& context, const Op& op) {
  return context.active & (read_predicate(context, op.guard) ^ op.guard_inversion);
}

// One lane of an operand of either width, for handlers that need not be fast.
inline u64 read_lane(const Context& context, Operand operand, unsigned lane) {
  return operand.width == Width::k64 ? Register<u64>(context, operand)[lane]
                                     : Register<u32>(context, operand)[lane];
}

inline void write_lane(const Context& context, Operand operand, unsigned lane, u64 value) {
  if (operand.width == Width::k64) return Register<u64>(context, operand).set(lane, value);
  Register<u32>(context, operand).set(lane, static_cast<u32>(value));
}

}  // namespace warpwise::sim
