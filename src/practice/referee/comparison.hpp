// Compares arrays of numbers, and words the difference.
#pragma once

#include <string>

#include "check.hpp"

namespace warpwise::practice {

struct Mismatches {
  std::size_t count = 0;
  std::size_t first = 0;
};

// Over as many elements as are expected. NaN matches nothing.
Mismatches find_mismatches(const Elements& got, const Elements& expected, Tolerance within);

// "out[7]", or "out[row 1, column 2]" if there are columns.
std::string element_name(const std::string& array, std::size_t index, std::size_t columns = 0);

// With as many digits as tell it from its neighbours in the type of `like`.
std::string value_text(const Elements& values, std::size_t index, const Elements& like);

// "3 of 33 elements are wrong."
std::string tally_text(const Mismatches& wrong, std::size_t of);

}  // namespace warpwise::practice
