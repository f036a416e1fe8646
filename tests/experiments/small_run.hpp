// Runs an experiment on the simulator, at its small size.
#pragma once

#include <map>

#include "report/readings.hpp"
#include "support/workplace.hpp"

namespace warpwise::test {

// With the flags of `warpwise experiment`, and one test at a time, so that it is compiled once.
inline Result run_small(const std::string& name) {
  const fs::path source = source_path("experiments") / name / "main.cu";
  const auto turn = take_turn(source);
  return run_cuda(source, {"--nvcc-flag=-std=c++17", "--nvcc-flag=-O0"}, {"--small"});
}

// counts_of(run, "flops")["quantity/series/x"] sums that counter over one reading's launches.
inline std::map<std::string, std::uint64_t> counts_of(const Result& run, const char* counter) {
  const std::vector<report::Reading> readings = report::parse_readings(run.output, "the run");
  std::map<std::string, std::uint64_t> counts;
  std::size_t index = 0;
  for (const nlohmann::json& launch : run.report.at("launches")) {
    const std::string kernel = launch.at("kernel");
    if (kernel.ends_with("end_of_reading")) {
      ++index;
    } else if (report::is_measured_kernel(kernel) && index < readings.size()) {
      const report::Reading& reading = readings[index];
      counts[reading.quantity + '/' + reading.series + '/' + reading.x] +=
          launch.at("counters").value(counter, std::uint64_t{0});
    }
  }
  return counts;
}

}  // namespace warpwise::test
