// The rungs of a ladder side by side, each with the counters of all its launches.
#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"

namespace warpwise::report {

struct Ladder {
  struct Rung {
    std::string name;
    std::uint64_t launches = 0;
    Counters counters;
  };

  std::string case_name;
  std::vector<Rung> rungs;

  void add(const std::string& name, const Report& report);
};

// A kernel named set_up_... prepares for many runs, and is no part of any.
bool is_set_up_kernel(const std::string& kernel);

std::string ladder_table(const Ladder& ladder);
std::string ladder_csv(const Ladder& ladder);

}  // namespace warpwise::report
