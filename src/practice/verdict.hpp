// What grading one file comes to, and how it is shown.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "practice/exercise.hpp"
#include "report/style.hpp"
#include "report/usage.hpp"

namespace warpwise::practice {

struct Cost {
  Limit limit;
  std::uint64_t spent = 0;
  bool met = false;
};

struct Verdict {
  std::string exercise;
  std::string file;
  std::string reason;                     // empty if it passed; docs/exercises.md lists the others
  std::string failing_case;               // "n = 33", if the failure belongs to one
  std::vector<report::Finding> findings;  // at least one for any reason but `compile-error`
  std::string compiler_output;
  std::string output;  // the start of what the failing case printed

  // Of the last case, once the answer is right.
  std::vector<Cost> costs;
  report::Usage usage;

  [[nodiscard]] bool passed() const { return reason.empty(); }
};

// One line: "passed", or "wrong-answer for n = 33: out[32] was never written, ...".
std::string summary(const Verdict& verdict);

std::string render_verdict(const Verdict& verdict, const report::Style& style);

// Every measure that is not 0, for an author who sets a budget.
std::string render_usage(const report::Usage& usage);

std::string verdict_json(const Verdict& verdict);

}  // namespace warpwise::practice
