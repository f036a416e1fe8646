// What a learner has done, and its text in progress.json, which docs/practice.md describes.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "toolchain/error.hpp"

namespace warpwise::practice {

struct Standing {
  bool solved = false;
  std::size_t hints = 0;  // how many have been shown

  bool operator==(const Standing&) const = default;
};

struct Progress {
  std::string current;  // the exercise last worked on
  std::map<std::string, Standing> exercises;

  Standing of(const std::string& exercise) const;

  // Nothing is ever taken away, so two copies of Warpwise can add to one file in any order.
  void add(const Progress& more);

  bool operator==(const Progress&) const = default;
};

struct DamagedProgress : toolchain::Error {
  using Error::Error;
};
struct NewerProgress : toolchain::Error {
  using Error::Error;
};

inline constexpr std::string_view kNoProgress = R"({"version": 1})";

// Both throw one of the two errors above, whose message is a clause about "it".
Progress parse_progress(std::string_view text);

// The text with `more` added. Whatever it holds that this version does not know stays in it.
std::string add_to_progress(std::string_view text, const Progress& more);

}  // namespace warpwise::practice
