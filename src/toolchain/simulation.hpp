// Runs a compiled program, on the simulator or on the card, and gathers its report.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "report/stream.hpp"
#include "toolchain/gpu.hpp"
#include "toolchain/process.hpp"
#include "toolchain/source_files.hpp"

namespace warpwise::toolchain {

struct Simulation {
  bool fast = false;
  bool trace = false;
  bool steps = false;
  std::optional<unsigned> threads;
  std::optional<std::uint64_t> seed;
  std::function<void(const report::Launch&)> on_launch;  // the report keeps only their sums
  std::function<void(const report::RunProgress&)> on_progress;
  std::function<void(const report::Record&)> on_record;  // each one, as it arrives
};

// The command's first argument is the path of the program. Both throw an Error if that is no
// program. One that the simulator cannot run gets a report that says why.
report::Report simulate(Command command, const Simulation& simulation, SourceFiles& files);
report::Report run_on_gpu(const Command& command, const Gpu& gpu);

}  // namespace warpwise::toolchain
