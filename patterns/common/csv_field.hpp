// How every CSV file that Warpwise writes holds text.
#pragma once

#include <string>

namespace ladder {

// Quoted as RFC 4180 asks, and for a semicolon, at which some spreadsheets split. An apostrophe
// keeps them from taking text for a formula, also after the spaces that some of them drop.
inline std::string csv_field(std::string text) {
  const std::size_t mark = text.find_first_of("=+-@\t\r");
  if (mark != std::string::npos && mark == text.find_first_not_of(' ')) text.insert(0, "'");
  if (text.find_first_of(",;\"\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace ladder
