#include "practice/referee/comparison.hpp"

#include <fmt/core.h>

#include <cmath>

namespace warpwise::practice {

Mismatches find_mismatches(const Elements& got, const Elements& expected, Tolerance within) {
  Mismatches wrong;
  for (std::size_t i = 0; i < expected.count; ++i) {
    const long double value = got.value_at(got.data, i);
    const long double wanted = expected.value_at(expected.data, i);
    const long double allowed = within.absolute + within.relative * std::abs(wanted);
    if (value == wanted || (std::isfinite(wanted) && std::abs(value - wanted) <= allowed)) continue;
    if (wrong.count++ == 0) wrong.first = i;
  }
  return wrong;
}

std::string element_name(const std::string& array, std::size_t index, std::size_t columns) {
  if (columns == 0) return fmt::format("{}[{}]", array, index);
  return fmt::format("{}[row {}, column {}]", array, index / columns, index % columns);
}

std::string value_text(const Elements& values, std::size_t index, const Elements& like) {
  const long double value = values.value_at(values.data, index);
  if (std::isnan(value)) return "NaN";
  if (!values.is_real) return fmt::format("{:.0f}", value);
  if (like.width == sizeof(float)) return fmt::format("{}", static_cast<float>(value));
  return fmt::format("{}", static_cast<double>(value));
}

std::string tally_text(const Mismatches& wrong, std::size_t of) {
  if (of == 1) return "";
  if (wrong.count == of) return fmt::format("All {} elements are wrong.", of);
  return fmt::format("{} of {} elements {} wrong.", wrong.count, of,
                     wrong.count == 1 ? "is" : "are");
}

}  // namespace warpwise::practice
