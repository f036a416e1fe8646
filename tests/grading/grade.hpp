// Runs `warpwise grade`, and reads what --json wrote.
#pragma once

#include <gmock/gmock.h>

#include "support/warpwise.hpp"

namespace warpwise::test {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

inline constexpr const char* kReverse = "tests/grading/reverse";
inline constexpr const char* kTricks = "tests/grading/tricks.cu";

// The result's `report` is the verdict, or the list of them.
inline Result grade(std::vector<std::string> arguments,
                    const std::map<std::string, std::string>& environment = {}) {
  const TemporaryFolder folder;
  const fs::path json = folder.path() / "verdict.json";
  arguments.insert(arguments.begin(), {"grade", "--json", json});
  toolchain::Command command = warpwise_command(arguments);
  command.environment.insert(environment.begin(), environment.end());
  Result result = run_command(command);
  if (fs::exists(json)) result.report = nlohmann::json::parse(read_file(json));
  return result;
}

}  // namespace warpwise::test
