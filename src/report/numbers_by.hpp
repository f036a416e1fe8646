#pragma once

#include <array>
#include <cstddef>

namespace warpwise::report {

// A number for each value of an enumeration.
template <typename Key, typename Number, std::size_t kCount>
struct NumbersBy {
  std::array<Number, kCount> values{};

  Number& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
  Number operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
  NumbersBy& operator+=(const NumbersBy& other) {
    for (std::size_t i = 0; i < kCount; ++i) values[i] += other.values[i];
    return *this;
  }
  bool operator==(const NumbersBy&) const = default;
};

}  // namespace warpwise::report
