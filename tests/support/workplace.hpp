// A user's own folder, with a compile cache of its own. nvcc is named, so that a test may move
// WARPWISE_HOME away from the checkout's .tools.
#pragma once

#include <gmock/gmock.h>

#include "support/warpwise.hpp"
#include "toolchain/nvcc.hpp"

namespace warpwise::test {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline constexpr const char* kHabits = "tests/cli/programs/habits.cu";

class Workplace : public testing::Test {
 protected:
  toolchain::Command command(const std::vector<std::string>& arguments) const {
    toolchain::Command result = warpwise_command(arguments);
    result.folder = folder.path();
    result.environment = environment;
    return result;
  }

  Result warpwise(const std::vector<std::string>& arguments) const {
    return run_command(command(arguments));
  }

  fs::path write_script(const fs::path& name, const std::string& body) const {
    fs::path script = folder.write(name, "#!/bin/sh\n" + body + '\n');
    fs::permissions(script, fs::perms::owner_all);
    return script;
  }

  void pretend_to_have_a_gpu() { environment["LD_LIBRARY_PATH"] = PRETEND_DRIVER_FOLDER; }

  TemporaryFolder folder;
  std::map<std::string, std::string> environment{{"WARPWISE_CACHE", folder.path() / "cache"},
                                                 {"CUDA_VISIBLE_DEVICES", "-1"},
                                                 {"WARPWISE_NVCC", toolchain::find_nvcc()}};
};

}  // namespace warpwise::test
