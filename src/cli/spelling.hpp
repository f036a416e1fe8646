// How near what the user typed is to a known name.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace warpwise::cli {

// The same for "Data race" and "data-race".
std::string lookup_key(std::string_view term);

bool is_plural_of(std::string_view plural, const std::string& word);

// Smaller is nearer: misspellings first, then names that hold the word, then those that hold its
// start.
std::optional<std::size_t> nearness(const std::string& wanted, const std::string& key);

}  // namespace warpwise::cli
