#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace warpwise::toolchain {

// Tries WARPWISE_NVCC, the .tools that set-up fills, PATH, CUDA_HOME and /usr/local/cuda, and
// starts nothing. Throws an Error that says what to install.
std::filesystem::path find_nvcc();

// Throws an Error that says what to install, if that version of CUDA is too old.
void check_toolkit(const std::filesystem::path& nvcc, int major);

// What `nvcc --dryrun` or `--verbose` says besides the steps that it lists.
std::string without_steps(const std::string& output);

struct Toolkit {
  int major = 0;
  std::vector<std::filesystem::path> programs;  // the real nvcc, and the host compiler that it uses
};

// Reads the output of `nvcc --dryrun` for a .cu file.
Toolkit parse_dry_run(const std::string& output);

}  // namespace warpwise::toolchain
