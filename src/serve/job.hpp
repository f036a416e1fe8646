// What a page asks to have run, and the limits on that.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "practice/exercise.hpp"
#include "toolchain/process.hpp"

namespace warpwise::serve {

struct Limits {
  std::size_t source_bytes = 256 << 10;
  toolchain::Seconds compile_time{120};
  toolchain::Seconds run_time{30};
  std::uint64_t memory_bytes = std::uint64_t{2} << 30;
  std::size_t output_bytes = 256 << 10;
  std::size_t runs_at_once = 2;
};

struct Job {
  std::string name;  // of the source file, without ".cu"
  std::string source;
  std::string input;
  std::vector<std::string> arguments;
  std::vector<std::string> flags;  // for nvcc
  std::optional<std::uint64_t> seed;
  bool debug = false;
  bool gpu = false;
  std::string exercise;  // if there is one, the source is graded and not run
};

// Throws an Error that names what is wrong with the JSON.
Job parse_job(const std::string& json);

// One of the course's own, never a folder. Throws an Error if there is none of that name.
practice::Exercise exercise_named(const std::string& name);

// "256 KiB"
std::string size_text(std::uint64_t bytes);

}  // namespace warpwise::serve
