// Turns the user's sources into a program, with nvcc and a cache.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "report/report.hpp"
#include "toolchain/files.hpp"
#include "toolchain/gpu.hpp"
#include "toolchain/process.hpp"

namespace warpwise::toolchain {

struct Recipe {
  std::vector<std::string> sources;
  std::vector<std::string> definitions;
  std::vector<std::string> include_folders;
  std::vector<std::string> flags;
  bool debug = false;
  std::optional<Gpu> gpu;  // the simulator if absent

  // For each call of nvcc.
  Seconds time_limit{15 * 60};
  std::optional<std::uint64_t> memory_limit_bytes;
  std::function<bool()> should_stop;
};

struct Build {
  std::filesystem::path program;           // empty if the build failed
  std::string output;                      // the compiler's errors or warnings, also on a cache hit
  std::vector<report::Finding> obstacles;  // why the simulator cannot run these sources
  std::shared_ptr<TemporaryFolder> scratch;  // holds a program that could not be cached
};

bool is_source_file(const std::filesystem::path& path);

// Calls `before_compiling` unless the cache has the program. Throws an Error if a source or nvcc
// is missing.
Build compile(const Recipe& recipe, const std::function<void()>& before_compiling);

}  // namespace warpwise::toolchain
