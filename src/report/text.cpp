#include "report/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

namespace warpwise::report {
namespace {

std::size_t character_count(std::string_view text) {
  return std::ranges::count_if(text, begins_character);
}

// Control characters, surrogates, and the marks that reorder the text around them.
bool is_unsafe(char32_t code) {
  const auto within = [code](char32_t low, char32_t high) { return code >= low && code <= high; };
  return code < 0x20 || within(0x7F, 0x9F) || within(0x2028, 0x202E) || within(0x2066, 0x2069) ||
         within(0xD800, 0xDFFF) || code > 0x10FFFF;
}

struct Character {
  std::size_t size;
  bool safe;
};

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size == 0) return {1, !is_unsafe(lead)};
  if (size == 1 || size > 4 || size > text.size()) return {1, false};
  char32_t code = lead & (0x7F >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if (begins_character(byte)) return {1, false};
    code = code << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 5> kSmallestOfSize{0, 0, 0x80, 0x800, 0x10000};
  return {size, code >= kSmallestOfSize[size] && !is_unsafe(code)};
}

std::string_view take_until(char separator, std::string_view& text) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto [size, safe] = first_character(text);
    result += text.front() == '\t' ? "  " : safe ? text.substr(0, size) : "\uFFFD";
    text.remove_prefix(size);
  }
  return result;
}

std::string printable_lines(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    std::string_view line = take_until('\n', text);
    if (line.ends_with('\r')) line.remove_suffix(1);
    result += printable(line) + '\n';
  }
  return result;
}

std::string shorten(std::string_view text, std::size_t width) {
  constexpr std::string_view kEllipsis = "...";
  if (character_count(text) <= width) return std::string(text);
  std::size_t end = 0;
  for (std::size_t kept = kEllipsis.size(); kept < width; ++kept) {
    end += first_character(text.substr(end)).size;
  }
  return fmt::format("{}{}", text.substr(0, end), kEllipsis);
}

std::string wrap(std::string_view text, std::size_t width, std::size_t indent) {
  std::string result;
  std::size_t column = indent;
  while (!text.empty()) {
    const std::string_view word = take_until(' ', text);
    const std::size_t length = character_count(word);
    if (column > indent) {
      const bool fits = column + 1 + length <= width;
      result += fits ? " " : '\n' + std::string(indent, ' ');
      column = fits ? column + 1 : indent;
    }
    result += word;
    column += length;
  }
  return result;
}

std::string with_commas(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string one_decimal(double number) {
  std::string text = fmt::format("{:.1f}", number);
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  return text;
}

std::string counted(std::uint64_t number, std::string_view noun) {
  const char* plural = noun.ends_with("ch") ? "es" : "s";
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : plural);
}

std::vector<std::string> align_columns(const std::vector<Row>& rows, std::string_view alignment) {
  std::vector<std::size_t> widths(alignment.size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < widths.size(); ++i) {
      widths[i] = std::max(widths[i], character_count(row.at(i)));
    }
  }
  std::vector<std::string> lines;
  for (const Row& row : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t i = 0; i < widths.size(); ++i) {
      const std::string padding(widths[i] - character_count(row[i]), ' ');
      if (i > 0) line += "  ";
      line += alignment[i] == '<' ? row[i] + padding : padding + row[i];
    }
  }
  return lines;
}

}  // namespace warpwise::report
