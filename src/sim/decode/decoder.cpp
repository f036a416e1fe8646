#include "sim/decode/decoder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/decode/special_operands.hpp"
#include "sim/instructions/building_blocks.hpp"
#include "sim/instructions/control.hpp"
#include "sim/meeting.hpp"
#include "sim/windows.hpp"

namespace warpwise::sim {
namespace {

using OperandKind = ptx::Operand::Kind;

[[noreturn]] void refuse_operand(const ptx::Operand& operand) {
  if (operand.name.empty()) throw Refusal("an operand has the wrong form");
  throw Refusal(fmt::format("the operand {} is unknown, or of the wrong kind", operand.name));
}

}  // namespace

Decoder::Decoder(FunctionBuilder& builder, const ptx::Instruction& instruction, Site& site)
    : builder_(builder),
      instruction_(instruction),
      site_(site),
      first_op_(builder.function.ops.size()) {
  std::string_view rest = instruction.mnemonic;
  for (std::size_t dot = 0; (dot = rest.rfind('.')) != std::string_view::npos;
       rest = rest.substr(0, dot)) {
    untaken_.push_back(rest.substr(dot + 1));
  }
  std::reverse(untaken_.begin(), untaken_.end());
  opcode_ = rest;
}

const ptx::Operand& Decoder::operand(std::size_t index) const {
  if (index >= operand_count()) throw Refusal("it has too few operands");
  operands_used_ = std::max(operands_used_, index + 1);
  return instruction_.operands[index];
}

std::optional<Decoder::SymbolAddress> Decoder::symbol_address(const ptx::Operand& operand) {
  const Operand zero = constant(0, Width::k64);
  const auto offset = static_cast<u64>(operand.offset);
  ProgramBuilder& program = builder_.program;
  const ptx::Variable* variable = nullptr;
  if (operand.kind == OperandKind::kVariable) {
    const FunctionBuilder::Place place = builder_.place_of(operand.index);
    if (place.space == Space::kLocal)
      return {{place.space, FunctionBuilder::local_base(), place.offset + offset}};
    if (place.space == Space::kParameter)
      return {{place.space, zero, kWindowOrigin + place.offset + offset}};
    variable = &builder_.body.variables[operand.index];
  } else if (operand.kind == OperandKind::kName) {
    const ptx::Module& module = *builder_.symbol.module;
    if (const auto* function = program.image().find_function(module, operand.name)) {
      return {{Space::kGlobal, zero, function->address}};
    }
    variable = program.image().find_variable(module, operand.name);
  }
  if (variable == nullptr) return std::nullopt;
  if (variable->space == Space::kShared)
    return {{Space::kShared, zero, program.shared_address(*variable) + offset}};
  const Region* region = program.image().region_of(*variable);
  if (region == nullptr) return std::nullopt;
  return {{variable->space, zero, region->base + offset}};
}

Operand Decoder::fit_source(Operand operand, Type type) {
  if (operand.width == width_of(type)) return operand;
  if (operand.width == Width::k64 && width_of(type) == Width::k32)
    return compute(low_half(), {operand});
  throw Refusal("a register does not fit the instruction's type");
}

Operand Decoder::source(const ptx::Operand& operand, Type type) {
  if (operand.kind == OperandKind::kLiteral)
    return constant(operand.literal.as(type), width_of(type));
  if (operand.kind == OperandKind::kRegister) {
    const Operand value = fit_source(builder_.register_operand(operand.index), type);
    if (operand.negated && type == Type::kPred) return compute(predicate_not(), {value});
    if (operand.negated || operand.offset != 0 || !operand.selector.empty())
      refuse_operand(operand);
    return value;
  }
  if (const auto symbol = symbol_address(operand)) {
    if (symbol->space != Space::kLocal) return constant(symbol->offset, width_of(type));
    return fit_source(compute(add_64(), {symbol->base, constant(symbol->offset, Width::k64)}),
                      type);
  }
  if (const auto special = special_operand(*this, operand.name)) return fit_source(*special, type);
  refuse_operand(operand);
}

Operand Decoder::result(const ptx::Operand& operand, Type type) {
  if (operand.kind == OperandKind::kSink) return temporary(width_of(type));
  if (operand.kind != OperandKind::kRegister || !operand.selector.empty()) refuse_operand(operand);
  const Operand target = builder_.register_operand(operand.index);
  if (target.width == width_of(type)) return target;
  if (target.width != Width::k64 || width_of(type) != Width::k32) refuse_operand(operand);
  return extensions_.emplace_back(Extension{target, temporary(Width::k32), ptx::is_signed(type)})
      .narrow;
}

std::vector<Operand> Decoder::elements(std::size_t index, Type type, std::size_t count,
                                       bool written) {
  const ptx::Operand& whole = operand(index);
  const bool is_vector = whole.kind == OperandKind::kVector;
  if (count != (is_vector ? whole.elements.size() : 1))
    throw Refusal("a vector has the wrong length");
  std::vector<Operand> operands;
  for (std::size_t i = 0; i < count; ++i) {
    const ptx::Operand& element = is_vector ? whole.elements[i] : whole;
    operands.push_back(written ? result(element, type) : source(element, type));
    if (type != Type::kB128) continue;
    if (element.kind != OperandKind::kRegister) refuse_operand(element);
    operands.push_back(builder_.upper_half(element.index));
  }
  return operands;
}

std::vector<Operand> Decoder::sources(std::size_t index, Type type, std::size_t count) {
  return elements(index, type, count, false);
}

std::vector<Operand> Decoder::results(std::size_t index, Type type, std::size_t count) {
  return elements(index, type, count, true);
}

MemoryOperand Decoder::address(std::size_t index, Space space) {
  const ptx::Operand& brackets = operand(index);
  if (brackets.kind != OperandKind::kAddress || brackets.elements.size() != 1)
    refuse_operand(brackets);
  const ptx::Operand& base = brackets.elements.front();
  if (const auto symbol = symbol_address(base)) {
    return {symbol->base, static_cast<s64>(symbol->offset), symbol->space};
  }
  if (space == Space::kParameter && !builder_.is_kernel()) space = Space::kLocal;
  if (base.kind == OperandKind::kLiteral)
    return {constant(base.literal.bits, Width::k64), 0, space};
  if (base.kind != OperandKind::kRegister) refuse_operand(base);
  const Operand pointer = builder_.register_operand(base.index);
  if (pointer.width == Width::kPredicate) refuse_operand(base);
  return {pointer, base.offset, space};
}

Op& Decoder::emit(Handler run, const std::vector<Operand>& results,
                  const std::vector<Operand>& sources) {
  Op& op = builder_.function.ops.emplace_back();
  op.run = run;
  op.operands.reserve(results.size() + sources.size());
  op.operands.insert(op.operands.end(), results.begin(), results.end());
  op.operands.insert(op.operands.end(), sources.begin(), sources.end());
  op.results = static_cast<u8>(results.size());
  op.modifiers = modifiers;
  return op;
}

Op& Decoder::emit(const Lanewise& lanewise) {
  std::vector<Operand> values;
  values.reserve(lanewise.source_count);
  for (unsigned i = 0; i < lanewise.source_count; ++i)
    values.push_back(source(i + 1, lanewise.sources[i]));
  return emit(lanewise.run, {result(0, lanewise.result)}, values);
}

Operand Decoder::compute(const Lanewise& lanewise, const std::vector<Operand>& sources) {
  return emit(lanewise.run, {temporary(width_of(lanewise.result))}, sources).operands.front();
}

Op& Decoder::emit_meeting(Handler run, const std::vector<Operand>& results,
                          std::vector<Operand> sources, Operand members) {
  sources.push_back(members);
  Op& op = emit(meet, results, sources);
  op.inner = run;
  op.flow = Flow::kSuspends;
  return op;
}

void Decoder::emit_poll(const std::vector<Operand>& values) {
  emit(poll, {}, values).flow = Flow::kSuspends;
}

void Decoder::finish() {
  if (!untaken_.empty())
    throw Refusal(fmt::format("the modifier .{} is not simulated", untaken_.front()));
  if (operands_used_ < operand_count())
    throw Refusal("a form with this many operands is not simulated");
  for (const Extension& extension : extensions_) {
    emit(extend_to_64(extension.is_signed).run, {extension.wide}, {extension.narrow});
  }
  if (builder_.function.ops.size() == first_op_) emit(do_nothing, {}, {});
}

}  // namespace warpwise::sim
