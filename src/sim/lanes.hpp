// A warp's 32 lanes, as a set and as values.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace warpwise::sim {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using s8 = std::int8_t;
using s16 = std::int16_t;
using s32 = std::int32_t;
using s64 = std::int64_t;

inline constexpr unsigned kWarpSize = 32;

using LaneMask = u32;
inline constexpr LaneMask kAllLanes = ~LaneMask{0};

template <typename T>
using Lanes = std::array<T, kWarpSize>;

// A table, because a loop that tests `mask & kLaneBit[lane]` vectorises on every processor.
inline constexpr Lanes<LaneMask> kLaneBit = [] {
  Lanes<LaneMask> bits{};
  for (unsigned lane = 0; lane < kWarpSize; ++lane) bits[lane] = LaneMask{1} << lane;
  return bits;
}();

constexpr bool has_lane(LaneMask mask, unsigned lane) { return (mask & kLaneBit[lane]) != 0; }
constexpr unsigned first_lane(LaneMask mask) { return std::countr_zero(mask); }

// The lanes of a mask, lowest first: for (unsigned lane : EachLane{mask})
struct EachLane {
  LaneMask rest;

  [[nodiscard]] EachLane begin() const { return *this; }
  [[nodiscard]] static EachLane end() { return {0}; }
  unsigned operator*() const { return first_lane(rest); }
  void operator++() { rest &= rest - 1; }
  bool operator==(const EachLane&) const = default;
};

// One step of a hash over many values.
constexpr u64 fold(u64 hash, u64 value) { return hash * 0x9e3779b97f4a7c15 + value; }

constexpr u64 round_up(u64 value, u64 multiple) {
  return (value + multiple - 1) / multiple * multiple;
}

}  // namespace warpwise::sim
