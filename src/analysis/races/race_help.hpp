// What to do about a race.
#pragma once

#include <string>
#include <vector>

#include "analysis/races/race.hpp"

namespace warpwise::analysis {

// For races that are taken for one mistake, with the one that says the most about it first.
std::string race_help(const std::vector<const Race*>& races);

}  // namespace warpwise::analysis
