// Text for a terminal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace warpwise::report {

// One line of valid UTF-8 that cannot move the cursor or change a terminal's state. Tabs become
// spaces; other control characters and invalid bytes become U+FFFD.
std::string printable(std::string_view text);

// The same for each line of a longer text.
std::string printable_lines(std::string_view text);

// Whether a byte of UTF-8 is the first of its character.
constexpr bool begins_character(char byte) { return (byte & 0xC0) != 0x80; }

// These two count characters, not bytes. Wrapped lines after the first start with `indent` spaces.
std::string shorten(std::string_view text, std::size_t width);
std::string wrap(std::string_view text, std::size_t width, std::size_t indent);

std::string with_commas(std::uint64_t number);                     // "1,048,576"
std::string one_decimal(double number);                            // "4", "4.5"
std::string counted(std::uint64_t number, std::string_view noun);  // "1 error", "2 launches"

// Pads the cells so that the columns line up. `alignment` has a '<' or a '>' for each column.
using Row = std::vector<std::string>;
std::vector<std::string> align_columns(const std::vector<Row>& rows, std::string_view alignment);

}  // namespace warpwise::report
