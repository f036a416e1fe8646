#include "cli/output_checks.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <map>

#include "toolchain/compiler.hpp"
#include "toolchain/error.hpp"
#include "toolchain/files.hpp"

namespace warpwise::cli {

namespace fs = std::filesystem;
using toolchain::Error;

void check_output_file(const std::string& option, const std::string& file) {
  const fs::path extension = fs::path(file).extension();
  const bool is_code = toolchain::is_source_file(file) || extension == ".cuh" ||
                       extension == ".h" || extension == ".hpp";
  if (is_code || (toolchain::is_executable(file) && extension.empty())) {
    throw Error("{} would overwrite {}; give it a file of its own", option, file);
  }
  std::error_code unreachable;
  if (fs::is_directory(file, unreachable))
    throw Error("{} needs a file, and {} is a folder", option, file);
  const fs::path nearest =
      fs::exists(file, unreachable) ? fs::path(file) : fs::absolute(file).parent_path();
  if (access(nearest.c_str(), W_OK) != 0) {
    throw Error("cannot write {}: {}", file, std::strerror(errno));
  }
}

void check_output_files(const std::vector<std::pair<const char*, std::string>>& options) {
  std::map<fs::path, const char*> option_of_file;
  for (const auto& [option, file] : options) {
    if (file.empty()) continue;
    check_output_file(option, file);
    std::error_code unreachable;
    if (fs::is_character_file(file, unreachable)) continue;
    const auto [other, is_new] =
        option_of_file.emplace(fs::weakly_canonical(fs::absolute(file), unreachable), option);
    if (!is_new)
      throw Error("{} and {} both name {}; give each its own file", other->second, option, file);
  }
}

}  // namespace warpwise::cli
