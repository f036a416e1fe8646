#include "toolchain/nvcc.hpp"

#include <cstdlib>

#include "toolchain/error.hpp"
#include "toolchain/files.hpp"
#include "toolchain/installation.hpp"

namespace warpwise::toolchain {
namespace {

std::string how_to_get_nvcc() {
  const std::string install =
      is_installed_copy()
          ? fmt::format("install NVIDIA's CUDA Toolkit, or run `{}/scripts/setup nvcc`",
                        home_folder().string())
          : how_to_get("build");
  return fmt::format("To get it, {}; or set WARPWISE_NVCC to the nvcc of CUDA 12.4 or later",
                     install);
}

}  // namespace

fs::path find_nvcc() {
  if (const std::string chosen = environment_variable("WARPWISE_NVCC"); !chosen.empty()) {
    if (!is_executable(chosen)) throw Error("WARPWISE_NVCC is {}, which is not a program", chosen);
    return fs::absolute(chosen);
  }
  // Set-up fills .tools only when the machine's own nvcc is missing or too old, so it comes first.
  const std::string cuda_home = environment_variable("CUDA_HOME");
  for (const fs::path& candidate :
       {home_folder() / ".tools/cuda/bin/nvcc", find_on_path("nvcc").value_or(""),
        fs::path(cuda_home.empty() ? "" : cuda_home + "/bin/nvcc"),
        fs::path("/usr/local/cuda/bin/nvcc")}) {
    if (is_executable(candidate)) return fs::absolute(candidate);
  }
  throw Error("cannot find nvcc, the CUDA compiler, which needs no GPU. {}", how_to_get_nvcc());
}

void check_toolkit(const fs::path& nvcc, int major) {
  if (major >= 12) return;
  throw Error("{} is not the nvcc of CUDA 12 or later. {}", nvcc.string(), how_to_get_nvcc());
}

std::string without_steps(const std::string& output) {
  std::string rest;
  for (const std::string& line : split(output, '\n')) {
    if (!line.starts_with("#")) rest += line + '\n';
  }
  return rest;
}

Toolkit parse_dry_run(const std::string& output) {
  Toolkit toolkit;
  for (const std::string& line : split(output, '\n')) {
    if (const std::string here = text_between(line + '\n', "#$ _HERE_=", "\n"); !here.empty()) {
      toolkit.programs.push_back(fs::path(here) / "nvcc");
    }
    const std::string major = text_between(line, "-D__CUDACC_VER_MAJOR__=", " ");
    if (major.empty()) continue;

    // This is the first command, in which the host compiler preprocesses: `"/opt/bin"/gcc -D...`.
    toolkit.major = std::atoi(major.c_str());
    std::string host_compiler = text_between(line, "#$ ", " -");
    std::erase(host_compiler, '"');
    toolkit.programs.push_back(find_on_path(host_compiler).value_or(host_compiler));
    break;
  }
  return toolkit;
}

}  // namespace warpwise::toolchain
