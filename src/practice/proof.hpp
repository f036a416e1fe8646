// Shows that an exercise is sound: its solution passes, and all its other files fail as they say.
#pragma once

#include <string>
#include <vector>

#include "practice/verdict.hpp"

namespace warpwise::practice {

struct Claim {
  fs::path file;
  std::string reason;  // empty for "passes"; "budget:sectors" also names the limit
};

// The solution, the starter and wrong/*.cu. Throws an Error if one does not say how it fails.
std::vector<Claim> claims_of(const Exercise& exercise);

bool holds(const Claim& claim, const Verdict& verdict);

}  // namespace warpwise::practice
