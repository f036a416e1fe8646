#include "practice/proof.hpp"

#include <algorithm>
#include <set>

#include "toolchain/error.hpp"
#include "toolchain/source_files.hpp"

namespace warpwise::practice {

std::vector<Claim> claims_of(const Exercise& exercise) {
  if (exercise.starter_fails_with.empty()) {
    throw toolchain::Error("the exercise.json of {} needs \"starter_fails_with\"", exercise.name);
  }
  std::vector<Claim> claims{{exercise.solution(), ""},
                            {exercise.starter(), exercise.starter_fails_with}};
  std::error_code missing;
  const std::set<fs::path> wrong(fs::directory_iterator(exercise.folder / "wrong", missing), {});
  for (const fs::path& file : wrong) {
    if (file.extension() != ".cu") continue;
    constexpr std::string_view kStart = "// Fails with: ";
    std::string line = toolchain::SourceFiles().line(file, 1);
    line.erase(line.find_last_not_of(" \t") + 1);
    if (!line.starts_with(kStart)) {
      throw toolchain::Error("{} must start with the line \"{}REASON\"", file.string(), kStart);
    }
    claims.push_back({file, line.substr(kStart.size())});
  }
  return claims;
}

bool holds(const Claim& claim, const Verdict& verdict) {
  return claim.reason == verdict.reason ||
         std::ranges::any_of(verdict.costs, [&](const Cost& cost) {
           return !cost.met && claim.reason == "budget:" + cost.limit.measure;
         });
}

}  // namespace warpwise::practice
