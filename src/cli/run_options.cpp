#include "cli/run_options.hpp"

#include <csignal>
#include <limits>

#include "cli/console.hpp"
#include "cli/number_option.hpp"
#include "cli/progress_row.hpp"
#include "report/collector.hpp"
#include "report/stream.hpp"
#include "report/terminal.hpp"
#include "toolchain/error.hpp"

namespace warpwise::cli {

using toolchain::Error;

void add_run_options(CLI::App& command, RunOptions& options) {
  toolchain::Simulation& simulation = options.simulation;
  command.add_option("--json", options.files.json, "Also write the report to this file")
      ->type_name("FILE");
  command.add_option("--html", options.files.html, "Also draw the run as a page in this file")
      ->type_name("FILE");
  CLI::Option* trace =
      command
          .add_option("--trace", options.files.trace, "Write some warps' addresses to this file")
          ->option_text("FILE");
  CLI::Option* steps =
      command
          .add_option("--steps", options.files.steps, "Log every step of a small run to this file")
          ->option_text("FILE");
  CLI::Option* fast = command.add_flag("--fast", simulation.fast,
                                       "No counters and no optional checks, on all cores");
  CLI::Option* threads = add_number(command, "--threads", simulation.threads, 1U, 1024U,
                                    "The number of cores for --fast");
  CLI::Option* seed = add_number(command, "--seed", simulation.seed, std::uint64_t{0},
                                 std::numeric_limits<std::uint64_t>::max(),
                                 "Pick another legal order of blocks, warps and atomics");
  add_number(command, "--timeout", options.timeout_seconds, 0.001, 1e6,
             "Stop the program after this long, and say where its warps stand")
      ->option_text("SECONDS");
  command.add_flag("--gpu", options.gpu, "Run on the real card instead")
      ->excludes(fast, threads, seed, trace, steps)
      ->option_text(" ");
  fast->excludes(trace, steps)->option_text(" ");
}

Run::Run(const RunOptions& options, std::string title, std::vector<std::string> sources)
    : options_(options),
      files_(std::move(sources)),
      report_files_(options.files, std::move(title)) {
  toolchain::relay_interruptions();
  if (!options.gpu) return;
  const toolchain::GpuSearch search = toolchain::look_for_gpu();
  gpu_ = search.gpu;
  if (gpu_) return;
  throw Error(
      "--gpu needs an NVIDIA card and its driver, but {}. Without --gpu the program runs on the "
      "simulator",
      search.advice);
}

report::Report Run::execute(const std::string& program, const std::vector<std::string>& arguments) {
  toolchain::Command command{.arguments = {program}};
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  if (options_.timeout_seconds) command.time_limit = toolchain::Seconds(*options_.timeout_seconds);
  toolchain::Simulation simulation = options_.simulation;
  report_files_.listen_to(command, simulation);
  if (gpu_) return toolchain::run_on_gpu(command, *gpu_);

  ProgressRow row;
  simulation.on_progress = [&](const report::RunProgress& progress) { row.update(progress); };
  return toolchain::simulate(command, simulation, files_);
}

report::Report Run::never_started(std::vector<report::Finding> reasons) {
  for (report::Finding& reason : reasons) {
    for (report::Location& at : reason.locations) at.file = files_.name(at.file);
  }
  return report::never_started(gpu_ ? gpu_->name : report::kSimulatedDevice, std::move(reasons));
}

int Run::publish(const report::Report& report) {
  // A closed pipe must not cost the other form of the report, or the exit code.
  std::signal(SIGPIPE, SIG_IGN);
  print_message(report::render_report(report, console_style(files_)));
  report_files_.write(report, files_);
  return report::exit_code(report);
}

}  // namespace warpwise::cli
