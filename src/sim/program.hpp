// The decoded form of a kernel and of the functions that it calls.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "sim/address_space.hpp"
#include "sim/fault.hpp"
#include "sim/op.hpp"
#include "sim/own_lines.hpp"

namespace warpwise::sim {

// One PTX instruction. The decoder says what sort it is, so that no checker parses a mnemonic.
struct Site {
  enum class Category : u8 {
    kOther,
    kBranch,
    kBarrier,
    kCall,
    kShuffle,
    kLoad,
    kStore,
    kAtomic,
    kAsyncCopy,
    kPiecewise,  // part of its result depends on only part of its operands, as in a shift or mask
  };

  // In the order in which decode_atomic names them.
  enum class Update : u8 {
    kAdd,
    kMin,
    kMax,
    kIncrement,
    kDecrement,
    kAnd,
    kOr,
    kXor,
    kExchange,
    kCompareAndSwap
  };

  std::string_view text;
  std::string_view mnemonic;
  u32 source = 0;      // into Program::sources
  u32 tallied_at = 0;  // the site itself, or the next one if decoding left it nothing to do
  Category category = Category::kOther;
  std::optional<Update> update;  // of an atomic
  bool is_aligned = false;       // of a barrier: all threads must reach this very one
  u16 flops = 0;                 // for each lane

  // It moves values between memory and its own operands.
  [[nodiscard]] bool is_transfer() const {
    return category == Category::kLoad || category == Category::kStore ||
           category == Category::kAtomic;
  }
};

// Parameters of device functions live in the thread's local memory, at these offsets in a frame.
struct Signature {
  struct Slot {
    u32 offset = 0;
    u32 size = 0;
  };
  std::vector<Slot> results;
  std::vector<Slot> parameters;
};

struct Function {
  std::vector<Op> ops;
  u32 frame_bytes = 0;  // of registers, for a whole warp; the first slot holds the local base
  u32 local_bytes = 0;  // for each thread
  u32 local_alignment = 16;
  Signature signature;
  std::vector<Signature> calls;
};

// A parameter of the kernel, spread over all lanes once for the whole launch.
struct ParameterRegister {
  u32 offset = 0;  // among the parameters
  Operand operand;
};

struct SharedArray {
  std::string name;
  u32 address = 0;
  u32 size = 0;
  bool is_reserved = false;  // for cooperative groups; it starts as zero
};

// Aligned so that no vector of lanes straddles a cache line.
struct alignas(64) CacheLine {
  std::array<std::byte, 64> bytes{};
};

class LaneStorage {
 public:
  void grow_to(std::size_t bytes) {
    if (bytes > size()) lines_.resize((bytes + sizeof(CacheLine) - 1) / sizeof(CacheLine));
  }
  [[nodiscard]] std::size_t size() const { return lines_.size() * sizeof(CacheLine); }
  [[nodiscard]] std::byte* data() { return reinterpret_cast<std::byte*>(lines_.data()); }
  [[nodiscard]] const std::byte* data() const {
    return reinterpret_cast<const std::byte*>(lines_.data());
  }

 private:
  OwnVector<CacheLine> lines_;
};

struct Program {
  std::deque<Function> functions;  // the kernel first
  std::unordered_map<Address, const Function*> function_at;
  LaneStorage constants;
  std::vector<ParameterRegister> parameter_registers;
  std::vector<SharedArray> shared_arrays;  // the dynamic one first, its size left to the launch
  std::vector<Site> sites;
  std::vector<SourceStack> sources;
  std::vector<std::string> refusals;  // why each unsupported instruction is, by Op::index
  std::vector<std::shared_ptr<const void>> plans;
  bool for_debugging = false;  // compiled with -G

  // What Decoder::keep was given for this operation.
  template <typename Plan>
  [[nodiscard]] const Plan& plan(const Op& op) const {
    return *static_cast<const Plan*>(plans[op.index].get());
  }
};

}  // namespace warpwise::sim
