// Decides whether a file solves an exercise.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "practice/verdict.hpp"
#include "toolchain/compiler.hpp"

namespace warpwise::practice {

struct Grading {
  std::uint64_t seed = 0;             // other data and other schedules
  std::function<bool()> should_stop;  // once it says yes, grading throws
};

// Whatever is wrong with a file gives a verdict. An Error means a faulty exercise or installation,
// or an interruption.
class Grader {
 public:
  explicit Grader(Exercise exercise, Grading grading = {});

  [[nodiscard]] Verdict grade(const std::string& file) const;
  [[nodiscard]] const std::string& check_warnings() const { return check_.output; }

 private:
  Exercise exercise_;
  Grading grading_;
  toolchain::Build check_;
};

Verdict grade(const Exercise& exercise, const std::string& file, const Grading& grading = {});

// Why a file cannot be graded at all, or nothing.
std::string unreadable_because(const std::string& file);

}  // namespace warpwise::practice
