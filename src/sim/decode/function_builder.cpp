#include "sim/decode/function_builder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "sim/call_stack.hpp"
#include "sim/decode/control_flow.hpp"
#include "sim/decode/decoder.hpp"
#include "sim/decode/forwarding.hpp"
#include "sim/decode/opcodes.hpp"
#include "sim/decode/slots.hpp"
#include "sim/instructions/control.hpp"

namespace warpwise::sim {
namespace {

constexpr u64 kMaxParameterBytes = 32764;
constexpr std::size_t kMaxInliningDepth = 64;

}  // namespace

FunctionBuilder::FunctionBuilder(ProgramBuilder& owner, const Image::FunctionSymbol& source,
                                 const ptx::Body& parsed, Function& decoded)
    : program(owner),
      symbol(source),
      body(parsed),
      function(decoded),
      widths_{Width::k64},
      mentions_(parsed.registers.size()) {
  for (const ptx::Type type : body.registers) widths_.push_back(width_of(type));
  for (const ptx::Instruction& instruction : body.instructions) {
    for (const ptx::Operand& operand : instruction.operands) count_mentions(operand);
  }
  program.program().for_debugging |= symbol.module->for_debugging;
  if (!symbol.module->for_debugging) contractions_ = find_contractions(body, mentions_);
}

const Contraction* FunctionBuilder::contraction_of(const ptx::Instruction& instruction) const {
  const auto found = contractions_.find(static_cast<u32>(&instruction - body.instructions.data()));
  return found != contractions_.end() ? &found->second : nullptr;
}

std::array<Operand, 2> FunctionBuilder::factors_of(u32 product, Width width) {
  const auto [entry, is_new] = factors_.try_emplace(product);
  if (is_new) entry->second = {temporary(width), temporary(width)};
  return entry->second;
}

void FunctionBuilder::count_mentions(const ptx::Operand& operand) {
  if (operand.kind == ptx::Operand::Kind::kRegister) ++mentions_[operand.index];
  for (const ptx::Operand& element : operand.elements) count_mentions(element);
}

Operand FunctionBuilder::temporary(Width width) {
  widths_.push_back(width);
  return {static_cast<u32>(widths_.size() - 1), Bank::kFrame, width};
}

Operand FunctionBuilder::carry() {
  if (!carry_) carry_ = temporary(Width::k32);
  return *carry_;
}

Operand FunctionBuilder::upper_half(u32 index) {
  const auto [entry, is_new] = upper_halves_.try_emplace(index);
  if (is_new) entry->second = temporary(Width::k64);
  return entry->second;
}

// The function's own arrays come last, so that an index past their end leaves the frame.
void FunctionBuilder::lay_out_variables() {
  const std::size_t results = symbol.function->results.size();
  const std::size_t signature_end = results + symbol.function->parameters.size();
  places_.resize(body.variables.size());
  u64 local_end = 0;
  u64 parameter_end = 0;
  for (const bool arrays : {false, true}) {
    for (std::size_t i = 0; i < body.variables.size(); ++i) {
      const ptx::Variable& variable = body.variables[i];
      const bool in_signature = i < signature_end;
      if (!in_signature && variable.space != ptx::Space::kParameter &&
          variable.space != ptx::Space::kLocal) {
        places_[i].space = variable.space;
        continue;
      }
      if (arrays != (!in_signature && variable.space == ptx::Space::kLocal)) continue;
      const bool from_launch = in_signature && is_kernel();
      u64& end = from_launch ? parameter_end : local_end;
      end = round_up(end, variable.alignment) + variable.size;
      if (parameter_end > kMaxParameterBytes || local_end > CallStack::kMaxLocalBytes) {
        throw LinkError(fmt::format("{} has more {} than a card allows", symbol.function->name,
                                    from_launch ? "parameters" : "local memory"));
      }
      places_[i] = {from_launch ? ptx::Space::kParameter : ptx::Space::kLocal,
                    static_cast<u32>(end - variable.size)};
      function.local_alignment = std::max(function.local_alignment, variable.alignment);
      if (!in_signature) continue;
      (i < results ? function.signature.results : function.signature.parameters)
          .push_back({places_[i].offset, static_cast<u32>(variable.size)});
    }
  }
  function.local_bytes = static_cast<u32>(local_end);
}

u32 FunctionBuilder::source_of(const ptx::Instruction& instruction) {
  if (!instruction.location) return 0;
  std::vector<SourceStack>& sources = program.program().sources;
  const auto [entry, is_new] = sources_.try_emplace(*instruction.location, sources.size());
  if (!is_new) return entry->second;
  SourceStack& stack = sources.emplace_back();
  std::optional<u32> next = instruction.location;
  for (std::size_t depth = 0; next && depth < kMaxInliningDepth; ++depth) {
    const ptx::Location& location = body.locations[*next];
    const auto file = symbol.module->files.find(location.file);
    if (file != symbol.module->files.end() && location.line != 0)
      stack.push_back({&file->second, location.line});
    next = location.inlined_at;
  }
  if (stack.empty()) return entry->second;
  // Under -G, inlined code does not name its caller. That is the function's own latest line.
  if (own_line_.file == nullptr || own_line_.file == stack.back().file) {
    own_line_ = stack.back();
  } else {
    stack.push_back(own_line_);
  }
  return entry->second;
}

// One plain operation runs under a narrower mask. Anything more is branched around.
void FunctionBuilder::apply_guard(const ptx::Operand& guard, u32 instruction,
                                  std::size_t first_op) {
  if (guard.kind != ptx::Operand::Kind::kRegister ||
      body.registers[guard.index] != ptx::Type::kPred) {
    throw Refusal("its guard is not a predicate");
  }
  std::vector<Op>& ops = function.ops;
  const bool single = ops.size() == first_op + 1;
  if (single && ops.back().flow == Flow::kBranch && !ops.back().guarded) {
    ops.back().run = branch_if_guard;
  } else if (single && ops.back().flow == Flow::kStraight) {
    ops.back().unguarded = std::exchange(ops.back().run, run_under_guard);
  } else {
    ops.insert(ops.begin() + static_cast<std::ptrdiff_t>(first_op),
               Op{.run = branch_unless_guard, .index = instruction + 1, .flow = Flow::kBranch});
  }
  Op& first = ops[first_op];
  first.guarded = true;
  first.guard = register_operand(guard.index);
  first.guard_inversion = guard.negated ? kAllLanes : 0;
}

void FunctionBuilder::decode(u32 index) {
  const ptx::Instruction& instruction = body.instructions[index];
  std::vector<Op>& ops = function.ops;
  const std::size_t first_op = ops.size();
  Site site{
      .text = instruction.text, .mnemonic = instruction.mnemonic, .source = source_of(instruction)};
  const auto refuse = [&](const Refusal& refusal) {
    std::vector<std::string>& refusals = program.program().refusals;
    ops.resize(first_op);
    ops.push_back({.run = fail_as_unsupported,
                   .index = static_cast<u32>(refusals.size()),
                   .flow = Flow::kExit});
    const std::string_view name =
        instruction.mnemonic.empty() ? "a statement" : instruction.mnemonic;
    refusals.push_back(fmt::format("{}: {}", name, refusal.what()));
  };
  try {
    if (!instruction.error.empty()) throw Refusal(instruction.error);
    Decoder decoder(*this, instruction, site);
    decode_instruction(decoder);
    decoder.finish();
  } catch (const Refusal& refusal) {
    refuse(refusal);
  }
  try {
    if (instruction.guard) apply_guard(*instruction.guard, index, first_op);
  } catch (const Refusal& refusal) {
    refuse(refusal);
  }
  std::vector<Site>& sites = program.program().sites;
  ops[first_op].opens_instruction = true;
  for (std::size_t i = first_op; i < ops.size(); ++i) ops[i].site = static_cast<u32>(sites.size());
  site.tallied_at = static_cast<u32>(sites.size());
  sites.push_back(site);
}

void FunctionBuilder::build() {
  lay_out_variables();
  std::vector<Op>& ops = function.ops;
  std::vector<u32> first_op_of;
  for (u32 i = 0; i < body.instructions.size(); ++i) {
    first_op_of.push_back(static_cast<u32>(ops.size()));
    decode(i);
  }
  // Running off the end is a return.
  std::vector<Site>& sites = program.program().sites;
  first_op_of.push_back(static_cast<u32>(ops.size()));
  ops.push_back({.run = is_kernel() ? exit_lanes : return_lanes,
                 .site = static_cast<u32>(sites.size()),
                 .flow = Flow::kReturn});
  sites.push_back({.mnemonic = "ret", .tallied_at = ops.back().site});

  forward_fixed_values(ops, first_op_of, widths_.size(), sites);

  for (Op& op : ops) {
    if (op.flow == Flow::kBranch) op.target = &ops[first_op_of[op.index]];
  }
  const ControlFlow flow(ops);
  flow.set_joins(ops, is_kernel());
  function.frame_bytes = assign_slots(ops, flow, widths_);
}

}  // namespace warpwise::sim
