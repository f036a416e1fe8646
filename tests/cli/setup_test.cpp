// scripts/setup on a make-believe machine: a copy of the scripts, and a PATH of stand-ins.
#include "support/workplace.hpp"

namespace warpwise::test {
namespace {

class SettingUp : public Workplace {
 protected:
  SettingUp() {
    fs::copy(source_path("scripts"), folder.path() / "scripts");
    for (const char* name : {"g++", "cmake", "node", "npm"}) provide(name, "echo 20.20.0");
    for (const char* name : {"pkg-config", "llvm-symbolizer"}) provide(name, "true");
    provide("nvcc", "echo 'release 13.0'");
    provide("sudo", "exec \"$@\"");
    provide("apt-get", "echo \"ran apt-get $*\"");
    for (const char* name : {"bash", "env", "dirname", "realpath", "sort", "grep", "head", "xargs",
                             "rm", "mkdir", "cp", "echo"}) {
      fs::create_symlink(toolchain::find_on_path(name).value(), folder.path() / "bin" / name);
    }
  }

  void provide(const std::string& name, const std::string& body) const {
    write_script("bin/" + name, body);
  }
  void take_away(const std::string& name) const { fs::remove(folder.path() / "bin" / name); }

  toolchain::Captured set_up(const std::string& goal) const {
    return toolchain::capture(
        {.arguments = {folder.path() / "scripts/setup", goal},
         .environment = {{"PATH", folder.path() / "bin"}, {"WARPWISE_NVCC", ""}}});
  }
};

TEST_F(SettingUp, IsSilentWhenNothingIsMissing) {
  const toolchain::Captured result = set_up("learn");
  EXPECT_EQ(result.output + result.errors, "");
  EXPECT_EQ(result.status(), 0);
}

TEST_F(SettingUp, AnnouncesThenInstallsThenChecksAgain) {
  provide("cmake", "echo 'cmake version 3.9.1'");
  const toolchain::Captured result = set_up("learn");
  EXPECT_THAT(result.output,
              testing::ContainsRegex("- CMake 3.22 or later\n.*ran apt-get install .* cmake\n"));
  EXPECT_THAT(result.errors, AllOf(HasSubstr("still missing or too old"), HasSubstr("CMake 3.22")));
  EXPECT_EQ(result.status(), 1);
}

TEST_F(SettingUp, AsksOnlyForWhatTheGoalNeeds) {
  for (const char* name : {"node", "pkg-config", "llvm-symbolizer", "apt-get"}) take_away(name);
  EXPECT_EQ(set_up("build").status(), 0);
  EXPECT_THAT(set_up("learn").errors, AllOf(HasSubstr("libcpp-httplib-dev"),
                                            HasSubstr("Node.js 18"), Not(HasSubstr("Chromium"))));
  EXPECT_THAT(set_up("test").errors, HasSubstr("Chromium"));
}

TEST_F(SettingUp, SaysWhatToInstallWhenToolsAreTooOldAndThereIsNoConda) {
  provide("nvcc", "echo 'release 11.8'");
  provide("node", "echo v18.9.0");
  const toolchain::Captured result = set_up("learn");
  EXPECT_THAT(result.errors, AllOf(HasSubstr("is CUDA 11.8"), HasSubstr("Node.js 18.18"),
                                   HasSubstr("micromamba")));
  EXPECT_THAT(result.output, Not(HasSubstr("ran apt-get")));
  EXPECT_EQ(result.status(), 1);
}

TEST_F(SettingUp, TakesNvccAndNodeFromConda) {
  fs::copy(folder.path() / "bin", folder.path() / "packages");
  provide("mamba", "mkdir -p \"$4/bin\"; cp packages/n* \"$4/bin\"");
  provide("nvcc", "echo 'release 11.8'");
  take_away("node");
  const toolchain::Captured result = set_up("learn");
  EXPECT_THAT(result.output, AllOf(HasSubstr("conda-forge into .tools/cuda"),
                                   HasSubstr("conda-forge into .tools/node")));
  EXPECT_EQ(result.status(), 0) << result.errors;
  EXPECT_EQ(set_up("learn").output, "");
}

}  // namespace
}  // namespace warpwise::test
