#include "cli/spelling.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>
#include <vector>

namespace warpwise::cli {
namespace {

// How many letters must be added, dropped, changed or swapped with a neighbour to make `a` into
// `b`.
std::size_t slips_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    const std::vector<std::size_t> two_above = std::exchange(above, row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string lookup_key(std::string_view term) {
  std::string key;
  for (const unsigned char c : term) {
    if (std::isalnum(c) != 0) key += static_cast<char>(std::tolower(c));
  }
  return key;
}

bool is_plural_of(std::string_view plural, const std::string& word) {
  return plural == word + "s" || plural == word + "es" ||
         (word.ends_with('y') && plural == word.substr(0, word.size() - 1) + "ies");
}

std::optional<std::size_t> nearness(const std::string& wanted, const std::string& key) {
  constexpr std::size_t kLettersPerSlip = 4;
  constexpr std::size_t kMostSlips = 3;
  constexpr std::size_t kTellingLetters = 5;
  const std::size_t allowed = std::min((wanted.size() + 1) / kLettersPerSlip, kMostSlips);
  if (wanted.size() <= key.size() + allowed) {
    if (const std::size_t slips = slips_between(wanted, key); slips <= allowed) return slips;
  }
  if (wanted.empty()) return std::nullopt;
  if (key.find(wanted) != key.npos) return kMostSlips + 1;
  if (key.find(wanted.substr(0, kTellingLetters)) != key.npos) return kMostSlips + 2;
  return std::nullopt;
}

}  // namespace warpwise::cli
