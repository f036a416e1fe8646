#include "analysis/estimate/instruction_costs.hpp"

#include <algorithm>
#include <initializer_list>
#include <map>
#include <string_view>
#include <unordered_map>

#include "analysis/h100_constants.hpp"

namespace warpwise::analysis {
namespace {

using sim::u32;

// A load that is first needed this many instructions later has been fetched ahead.
constexpr u32 kPrefetchDistance = 128;

constexpr std::size_t kNowhere = std::string_view::npos;

class Mnemonic {
 public:
  explicit Mnemonic(std::string_view text) : text_(text), opcode_(text.substr(0, text.find('.'))) {}

  [[nodiscard]] bool is(std::initializer_list<std::string_view> opcodes) const {
    return std::find(opcodes.begin(), opcodes.end(), opcode_) != opcodes.end();
  }
  [[nodiscard]] bool has(std::string_view part) const { return text_.find(part) != kNowhere; }

 private:
  std::string_view text_;
  std::string_view opcode_;
};

// Division and square roots become short routines, whose lengths here are round figures.
InstructionCost units_of(const Mnemonic& op) {
  const bool is_float = op.has(".f") || op.has(".bf16");
  if (op.is({"mov", "cvta"}) || op.has(".param") || op.has(".const")) return {.instructions = 0};
  if (op.is({"mma"}) || op.has("wmma.mma")) return {.on_tensor_cores = true};
  if (op.is({"shfl"}) || op.has(".local")) return {.wavefronts = 1};
  if (op.is({"tex", "tld4", "suld", "sust"})) return {.wavefronts = 4};
  if (op.is({"ld", "ldu", "st", "atom", "red", "cp", "ldmatrix", "stmatrix", "wmma", "bra", "bar",
             "barrier", "ret"})) {
    return {};
  }
  if (op.is({"div", "rem", "sqrt", "rcp"})) {
    if (op.has(".f64")) return {.instructions = 16, .doubles = 8, .specials = 1};
    if (!is_float && op.has("64")) return {.instructions = 80, .integers = 80, .specials = 3};
    if (!is_float) return {.instructions = 20, .integers = 17, .specials = 3};
    if (op.has(".approx") || op.has(".full")) return {.instructions = 2, .specials = 1};
    return {.instructions = 12, .specials = 1};
  }
  if (op.is({"ex2", "lg2", "sin", "cos", "tanh", "rsqrt", "popc", "clz", "bfind", "brev"}) ||
      (op.is({"cvt"}) && op.has(".f64"))) {
    return {.specials = 1};
  }
  if (op.has(".f64")) return {.doubles = 1};
  if (is_float && op.is({"add", "sub", "mul", "fma", "mad", "neg", "abs"})) return {};
  return {.integers = 1};
}

bool reads_global_memory(const Mnemonic& op, const sim::Op& first) {
  const ptx::Space space = first.memory.space;
  return (space == ptx::Space::kGlobal || space == ptx::Space::kGeneric) && first.memory.is_set() &&
         (op.is({"ld", "ldu", "atom", "cp"}) || op.has("wmma.load"));
}

double latency_of(const Mnemonic& op, const InstructionCost& cost) {
  const bool like_shared = op.has(".shared") || cost.wavefronts > 0 || cost.on_tensor_cores;
  if (like_shared) return h100::kSharedCycles;
  return h100::kRegisterCycles * (cost.instructions + 4 * cost.specials);
}

// Reads a function from top to bottom, and follows which value waits for which. Like the compiler,
// it starts every instruction as early as its operands allow, but not before a branch or barrier.
class DependenceWalk {
 public:
  DependenceWalk(const sim::Program& program, std::vector<InstructionCost>& costs)
      : program_(program), costs_(costs) {}

  void walk(const std::vector<sim::Op>& ops) {
    std::vector<bool> starts_loop(ops.size());
    for (const sim::Op& op : ops) {
      if (op.flow == sim::Flow::kBranch && op.target <= &op)
        starts_loop[op.target - ops.data()] = true;
      // Copies that may stay in flight past a wait are those of later tiles.
      copies_ahead_ |= op.index > 0 && mnemonic_of(op).has("cp.async.wait_group");
    }
    for (std::size_t i = 0; i < ops.size(); ++i) {
      if (starts_loop[i]) batch_floor_ = last_batch_;
      visit(ops[i]);
    }
  }

 private:
  struct Value {
    u32 ready = 0;  // in cycles
    u32 batch = 0;  // the latest that it waits for
    u32 made_at = 0;
    bool varies = false;  // from lane to lane, for all that the compiler knows
    const sim::Op* unread_load = nullptr;
  };

  [[nodiscard]] Mnemonic mnemonic_of(const sim::Op& op) const {
    return Mnemonic(program_.sites[op.site].mnemonic);
  }

  bool varies(sim::Operand operand) {
    return operand.bank == sim::Bank::kWarp ||
           (operand.bank == sim::Bank::kFrame && values_[operand.offset].varies);
  }

  Value read_operands(const sim::Op& op) {
    Value latest{.ready = cycle_floor_};
    const auto read = [&](sim::Operand operand) {
      latest.varies |= varies(operand);
      if (operand.bank != sim::Bank::kFrame) return;
      Value& value = values_[operand.offset];
      latest.ready = std::max(latest.ready, value.ready);
      latest.batch = std::max(latest.batch, value.batch);
      if (value.unread_load == nullptr) return;
      const bool ahead = position_ - value.made_at >= kPrefetchDistance;
      costs_[value.unread_load->site].batch = ahead ? 0 : value.batch;
      value.unread_load = nullptr;
    };
    read(op.guard);
    read(op.memory.base);
    for (std::size_t i = op.results; i < op.operands.size(); ++i) read(op.operands[i]);
    needed_batch_ = std::max(needed_batch_, latest.batch);
    return latest;
  }

  void note_global_load(const sim::Op& op, const Mnemonic& mnemonic, Value& result) {
    const u32 behind_stores = mnemonic.has(".nc") ? 0 : stored_batch_;
    result.batch = std::max({result.batch, batch_floor_, behind_stores}) + 1;
    result.unread_load = &op;
    last_batch_ = std::max(last_batch_, result.batch);
    InstructionCost& cost = costs_[op.site];
    // Nobody waits for an atomic unless its result is read.
    const bool waits = !mnemonic.is({"atom"}) && !(mnemonic.is({"cp"}) && copies_ahead_);
    cost.batch = waits ? result.batch : 0;
    cost.skips_l1 = mnemonic.has(".cg") || mnemonic.has(".cv");
  }

  void note_shared_load(const sim::Op& op) {
    const sim::MemoryOperand& memory = op.memory;
    if (op.operands.size() != 1 || ptx::size_of(op.modifiers.type) != 4) return;
    if (memory.ordering != sim::Ordering::kWeak) return;
    const u32 base_made_at =
        memory.base.bank == sim::Bank::kFrame ? values_[memory.base.offset].made_at : 0;
    std::vector<u32>& sites = neighbours_[{base_made_at, memory.offset >> 4}];
    sites.push_back(op.site);
    for (std::size_t i = 1; sites.size() == 4 && i < 4; ++i) costs_[sites[i]].may_join = true;
  }

  void visit(const sim::Op& op) {
    const Mnemonic mnemonic = mnemonic_of(op);
    InstructionCost& cost = costs_[op.site];
    Value result = read_operands(op);
    result.made_at = ++position_;
    result.varies |= op.memory.is_set() || program_.sites[op.site].text.find("%lane") != kNowhere;
    cost.is_combined |= mnemonic.is({"atom", "red"}) && op.memory.is_set() &&
                        !varies(op.memory.base) && !ptx::is_float(op.modifiers.type);
    if (reads_global_memory(mnemonic, op)) note_global_load(op, mnemonic, result);
    if (mnemonic.is({"st", "atom", "red"}) && op.memory.space != ptx::Space::kShared) {
      stored_batch_ = needed_batch_;
    }
    if (mnemonic.is({"ld"}) && op.memory.space == ptx::Space::kShared) note_shared_load(op);

    const u32 end_before = end_;
    const bool is_barrier = mnemonic.is({"bar", "barrier"});
    if (op.opens_instruction) {
      issued_ += cost.instructions;
      end_ = std::max({end_, issued_, result.ready});
      result.ready += static_cast<u32>(latency_of(mnemonic, cost));
    }
    if (op.flow == sim::Flow::kBranch || is_barrier) {
      // Either takes about as long as a trip to shared memory does, or half of one.
      end_ += static_cast<u32>(h100::kSharedCycles / (is_barrier ? 1 : 2));
      cycle_floor_ = issued_ = end_;
      const bool ends_loop = op.flow == sim::Flow::kBranch && op.target <= &op;
      batch_floor_ = ends_loop || is_barrier ? last_batch_ : std::max(batch_floor_, needed_batch_);
      neighbours_.clear();
    }
    cost.chain_cycles += end_ - end_before;
    for (std::size_t i = 0; i < op.results; ++i) values_[op.operands[i].offset] = result;
  }

  const sim::Program& program_;
  std::vector<InstructionCost>& costs_;
  std::unordered_map<u32, Value> values_;  // by their place in the frame
  std::map<std::pair<u32, sim::s64>, std::vector<u32>> neighbours_;
  bool copies_ahead_ = false;
  u32 position_ = 0;

  u32 issued_ = 0;
  u32 cycle_floor_ = 0;
  u32 end_ = 0;

  u32 last_batch_ = 0;
  u32 needed_batch_ = 0;  // the latest whose values an instruction has read
  u32 stored_batch_ = 0;  // what the last store waited for: a load may not pass a store
  u32 batch_floor_ = 0;
};

}  // namespace

InstructionCosts::InstructionCosts(const sim::Program& program) {
  for (const sim::Site& site : program.sites) {
    by_site.push_back(units_of(Mnemonic(site.mnemonic)));
    const Mnemonic whole(site.text);
    watches_clock |= whole.has("%clock") || whole.has("%globaltimer") || whole.has("nanosleep");
  }
  for (const sim::Function& function : program.functions) {
    DependenceWalk(program, by_site).walk(function.ops);
  }
}

}  // namespace warpwise::analysis
