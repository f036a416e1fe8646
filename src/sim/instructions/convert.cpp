// cvt: one exact definition for every pair of types, and vectorised forms of the common ones.
#include <algorithm>
#include <cmath>

#include "sim/instructions/building_blocks.hpp"
#include "sim/instructions/families.hpp"
#include "sim/instructions/float_formats.hpp"
#include "sim/instructions/lanewise.hpp"

namespace warpwise::sim {
namespace {

constexpr u8 kToWholeNumber = 1;
constexpr u8 kStaysFinite = 2;

// Sign-extended or zero-extended from the type's width.
u64 extended(u64 bits, Type type) {
  const unsigned spare = 64 - 8 * ptx::size_of(type);
  return ptx::is_signed(type) ? static_cast<s64>(bits << spare) >> spare : bits << spare >> spare;
}

u64 largest_of(Type type) {
  return ~u64{0} >> (64 - 8 * ptx::size_of(type) + (ptx::is_signed(type) ? 1 : 0));
}
s64 smallest_of(Type type) {
  return ptx::is_signed(type) ? ~static_cast<s64>(largest_of(type)) : 0;
}

double to_whole_number(double value, Rounding rounding) {
  switch (rounding) {
    case Rounding::kTowardZero:
      return std::trunc(value);
    case Rounding::kDown:
      return std::floor(value);
    case Rounding::kUp:
      return std::ceil(value);
    default:
      return std::nearbyint(value);
  }
}

u64 from_integer(u64 bits, const Modifiers& modifiers) {
  const Type to = modifiers.type;
  const u64 value = extended(bits, modifiers.source_type);
  const bool negative = ptx::is_signed(modifiers.source_type) && static_cast<s64>(value) < 0;
  if (!ptx::is_integer(to)) {
    if (modifiers.saturate) return format_of(to).encode(negative || value == 0 ? 0.0 : 1.0);
    return format_of(to).round(negative, negative ? 0 - value : value, 0, modifiers.rounding);
  }
  if (!modifiers.saturate) return extended(value, to);
  return negative ? std::max(static_cast<s64>(value), smallest_of(to))
                  : std::min(value, largest_of(to));
}

u64 to_integer(double value, const Modifiers& modifiers) {
  const Type to = modifiers.type;
  if (std::isnan(value)) {
    const bool wide = modifiers.source_type == Type::kF64 || ptx::size_of(to) == 8;
    return wide ? extended(u64{1} << (8 * ptx::size_of(to) - 1), to) : 0;
  }
  if (value >= static_cast<double>(largest_of(to))) return largest_of(to);
  if (value <= static_cast<double>(smallest_of(to))) return smallest_of(to);
  return value < 0 ? static_cast<s64>(value) : static_cast<u64>(value);
}

// Conversions to or from double precision keep the sign and payload of a NaN.
u64 converted_nan(u64 bits, const FloatFormat& from, const FloatFormat& to) {
  const u64 payload = bits << (64 - from.fraction_bits) >> (64 - to.fraction_bits);
  return ((bits & from.sign_bit()) != 0 ? to.sign_bit() : 0) | to.beyond_finite() | to.quiet_bit() |
         payload;
}

// .rna is integer arithmetic on the card, which shows on a NaN.
u64 nan_to_tensor_float(u64 bits, bool finite) {
  constexpr u64 kLastPlace = u64{1} << (kSingle.bits() - kTensorFloat.bits());
  return bits / kLastPlace * kLastPlace - (finite ? kLastPlace : 0);
}

u64 from_float(u64 bits, const Modifiers& modifiers) {
  const Type to_type = modifiers.type;
  const Type from_type = modifiers.source_type;
  const FloatFormat& from = format_of(from_type);
  const FloatFormat& to = format_of(to_type);
  const bool finite = (modifiers.variant & kStaysFinite) != 0;
  const bool flushes_source = modifiers.flush && from_type == Type::kF32 && to_type != Type::kF16;
  double value = from.decode(flushes_source ? from.flush(bits) : bits);
  if (modifiers.variant & kToWholeNumber) value = to_whole_number(value, modifiers.rounding);
  if (ptx::is_integer(to_type)) return to_integer(value, modifiers);
  if (modifiers.saturate) value = clamp_to_unit(value);
  if (modifiers.relu && value <= 0) value = 0;
  if (std::isnan(value) && (to_type == Type::kF64 || from_type == Type::kF64)) {
    return converted_nan(flushes_source ? from.nan() : bits, from, to);
  }
  if (std::isnan(value) && modifiers.rounding == Rounding::kNearestAway)
    return nan_to_tensor_float(bits, finite);
  if (to_type == Type::kF64) return std::bit_cast<u64>(value);
  if (modifiers.flush && to_type == Type::kF32)
    return to.encode_flushing(value, modifiers.rounding);
  const u64 result = to.encode(value, modifiers.rounding, finite);
  return to_type == Type::kTF32 ? result << (kSingle.bits() - to.bits()) : result;
}

// A pair comes from two operands, the upper element first, or from another pair.
const Op* convert_any(Context& context, const Op& op) {
  const Modifiers& modifiers = op.modifiers;
  const auto convert = ptx::is_integer(modifiers.source_type) ? from_integer : from_float;
  for (const unsigned lane : EachLane{context.active}) {
    const u64 first = read_lane(context, op.operands[1], lane);
    const u64 last = read_lane(context, op.operands.back(), lane);
    u64 result = convert(last, modifiers);
    if (is_float_pair(modifiers.type)) {
      const u64 upper =
          op.operands.size() == 3 ? first : first >> format_of(modifiers.source_type).bits();
      result |= convert(upper, modifiers) << format_of(modifiers.type).bits();
    }
    write_lane(context, op.operands[0], lane, result);
  }
  return &op + 1;
}

template <typename To, typename From>
To cast(From value) {
  return static_cast<To>(value);
}

u32 widen_brain_float(u32 bits) { return bits << 16; }

// Scaling by the difference of the biases also serves subnormal numbers.
u32 widen_half(u32 bits) {
  const u32 magnitude = bits & 0x7fff;
  const u32 scaled = std::bit_cast<u32>(std::bit_cast<float>(magnitude << 13) * 0x1p112F);
  const u32 sign = (bits & 0x8000) << 16;
  return magnitude > kHalf.beyond_finite() ? static_cast<u32>(kSingle.nan())
                                           : sign | (magnitude == kHalf.beyond_finite()
                                                         ? static_cast<u32>(kSingle.beyond_finite())
                                                         : scaled);
}

s32 truncate_float(float value) {
  const bool too_large = value >= 0x1p31F;
  const float safe = value != value || too_large ? 0 : std::max(value, -0x1p31F);
  return too_large ? std::numeric_limits<s32>::max() : static_cast<s32>(safe);
}

u32 truncate_float_to_unsigned(float value) {
  const bool too_large = value >= 0x1p32F;
  const float safe = value > 0 && !too_large ? value : 0;
  return too_large ? std::numeric_limits<u32>::max() : static_cast<u32>(safe);
}

s32 round_float(float value) { return truncate_float(std::nearbyint(value)); }
float saturate_float(float value) { return clamp_to_unit(value); }

std::optional<Lanewise> quick_integer_conversion(Type to, Type from) {
  const unsigned to_size = ptx::size_of(to);
  const unsigned from_size = ptx::size_of(from);
  if (to_size == 8 && from_size == 4) return extend_to_64(ptx::is_signed(from));
  if (to_size == 4 && from_size == 8) return low_half();
  if (to_size == from_size && to_size >= 4) return copy_of(to);
  if ((to == Type::kU16 && from_size == 4) || (to_size == 4 && from == Type::kU16))
    return hot<cast<u32, u16>>();
  return std::nullopt;
}

std::optional<Lanewise> quick_conversion(const Modifiers& modifiers) {
  const Type to = modifiers.type;
  const Type from = modifiers.source_type;
  const bool is_whole = (modifiers.variant & kToWholeNumber) != 0;
  if (to == Type::kF32 && from == to && modifiers.saturate && !is_whole && !modifiers.flush)
    return hot<saturate_float>();
  if (modifiers.saturate || modifiers.relu) return std::nullopt;
  if (ptx::is_integer(to) && ptx::is_integer(from)) return quick_integer_conversion(to, from);
  if (to == Type::kS32 && from == Type::kF32 && modifiers.rounding == Rounding::kTowardZero)
    return hot<truncate_float>();
  if (to == Type::kU32 && from == Type::kF32 && modifiers.rounding == Rounding::kTowardZero)
    return hot<truncate_float_to_unsigned>();
  if (modifiers.rounding != Rounding::kNearestEven) return std::nullopt;
  if (to == Type::kS32 && from == Type::kF32) return hot<round_float>();
  if (modifiers.variant != 0) return std::nullopt;
  if (to == Type::kF32 && from == Type::kU16) return hot<cast<float, u16>>();
  if (to == Type::kF32 && from == Type::kS32) return hot<cast<float, s32>>();
  if (to == Type::kF32 && from == Type::kU32) return hot<cast<float, u32>>();
  if (to == Type::kF64 && from == Type::kS32) return hot<cast<double, s32>>();
  if (modifiers.flush) return std::nullopt;
  if (to == from && ptx::size_of(to) >= 4 && !is_float_pair(to)) return copy_of(to);
  if (to == Type::kF32 && from == Type::kBF16) return hot<widen_brain_float>();
  if (to == Type::kF32 && from == Type::kF16) return hot<widen_half>();
  if (to == Type::kF32 && from == Type::kF64) return hot<cast<float, double>>();
  if (to == Type::kF64 && from == Type::kF32) return hot<cast<double, float>>();
  return std::nullopt;
}

// variant: the bits of each of the two elements. `type` only says whether they are signed.
u32 pack_saturated(s32 a, s32 b, u32 rest, Modifiers modifiers) {
  const unsigned bits = modifiers.variant;
  const s32 lowest = ptx::is_signed(modifiers.type) ? -(1 << (bits - 1)) : 0;
  const auto element = [&](s32 value) -> u64 {
    return std::clamp(value, lowest, lowest + (1 << bits) - 1) & ((1 << bits) - 1);
  };
  return static_cast<u32>((u64{rest} << bits | element(a)) << bits | element(b));
}

void decode_pack(Decoder& decoder) {
  decoder.require_one_of({"sat"});
  const std::size_t choice =
      decoder.require_one_of({"u2", "s2", "u4", "s4", "u8", "s8", "u16", "s16"});
  decoder.modifiers.variant = static_cast<u8>(2 << choice / 2);
  decoder.modifiers.type = choice % 2 == 1 ? Type::kS32 : Type::kU32;
  decoder.require_one_of({"s32"});
  const Operand rest = decoder.take("b32") ? decoder.source(3, Type::kB32) : decoder.constant(0);
  decoder.emit(plain<pack_saturated>().run, {decoder.result(0, Type::kU32)},
               {decoder.source(1, Type::kS32), decoder.source(2, Type::kS32), rest});
}

bool is_convertible(Type type) {
  return type >= Type::kU8 && type != Type::kU16x2 && type != Type::kS16x2;
}

}  // namespace

void decode_convert(Decoder& decoder) {
  decoder.site().category = Site::Category::kPiecewise;
  if (decoder.take("pack")) return decode_pack(decoder);
  Modifiers& modifiers = decoder.modifiers;
  const Type to = modifiers.type = decoder.take_type();
  const Type from = modifiers.source_type = decoder.take_type();
  if (!is_convertible(to) || !is_convertible(from))
    throw Refusal("it is not simulated for these types");
  if (ptx::is_float(to) || ptx::is_float(from)) decoder.site().category = Site::Category::kOther;
  modifiers.flush = decoder.take("ftz");
  modifiers.saturate = decoder.take("sat");
  modifiers.relu = decoder.take("relu");
  if (decoder.take("satfinite")) modifiers.variant |= kStaysFinite;
  if (const auto whole = decoder.take_one_of({"rni", "rzi", "rmi", "rpi"})) {
    modifiers.rounding = static_cast<Rounding>(*whole);
    modifiers.variant |= kToWholeNumber;
  } else {
    modifiers.rounding = decoder.take_rounding().value_or(Rounding::kNearestEven);
  }

  std::vector<Operand> sources = {decoder.source(1, from)};
  if (is_float_pair(to) && !is_float_pair(from)) sources.push_back(decoder.source(2, from));
  const std::optional<Lanewise> quick = quick_conversion(modifiers);
  decoder.emit(quick ? quick->run : convert_any, {decoder.result(0, to)}, sources);
}

}  // namespace warpwise::sim
