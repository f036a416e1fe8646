// One run of the referee over a list of cases.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "practice/exercise.hpp"
#include "report/usage.hpp"

namespace warpwise::practice {

struct Contest {
  const Exercise& exercise;
  std::string file;  // the learner's, as given
  fs::path answer;   // the two libraries
  fs::path check;
  std::function<bool()> should_stop;
};

struct Pass {
  std::vector<report::Usage> usages;  // of each call that returned

  // The call that went wrong, if one did; or the end of the program, as the number of calls.
  std::size_t failed_call = 0;
  std::vector<report::Finding> errors;
  std::string output;
  bool was_slow = false;  // too slow to be run again just for a better message

  // Those that the exercise does not allow, and the call of the first.
  std::size_t warned_call = 0;
  std::vector<report::Finding> warnings;
};

// Throws an Error if the check is at fault.
Pass run_pass(const Contest& contest, Plan plan, std::uint64_t schedule);

// Finds the lines of host locations, names the learner's file as given, and drops locations in
// the referee.
void place_findings(std::vector<report::Finding>& findings, const std::string& file);

}  // namespace warpwise::practice
