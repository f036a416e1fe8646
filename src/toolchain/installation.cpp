#include "toolchain/installation.hpp"

#include <fmt/core.h>

#include "toolchain/files.hpp"

namespace warpwise::toolchain {
namespace {

fs::path program_folder() { return fs::read_symlink("/proc/self/exe").parent_path(); }

fs::path installed_home() { return program_folder().parent_path() / "share" / "warpwise"; }

}  // namespace

bool is_installed_copy() { return fs::exists(installed_home()); }

fs::path home_folder() {
  const std::string chosen = environment_variable("WARPWISE_HOME");
  if (!chosen.empty()) return fs::weakly_canonical(fs::absolute(chosen));
  if (is_installed_copy()) return installed_home();
  return fs::weakly_canonical(program_folder() / WARPWISE_HOME_FROM_PROGRAM);
}

fs::path site_folder() { return home_folder() / "course/.vitepress/dist"; }

std::string how_to_get(std::string_view target) {
  if (is_installed_copy()) return "install Warpwise again, from a package or with `make install`";
  return fmt::format("run `make {}` in {}", target, home_folder().string());
}

fs::path runtime_folder() { return program_folder().parent_path() / "lib" / "warpwise"; }

fs::path cache_folder() {
  for (const auto& [variable, below] : {std::pair{"WARPWISE_CACHE", ""},
                                        {"XDG_CACHE_HOME", "warpwise"},
                                        {"HOME", ".cache/warpwise"}}) {
    const std::string folder = environment_variable(variable);
    if (!folder.empty()) return fs::absolute(folder) / below;
  }
  return {};
}

}  // namespace warpwise::toolchain
