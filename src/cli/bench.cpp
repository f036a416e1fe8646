#include <cstdio>
#include <memory>
#include <set>
#include <utility>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/output_checks.hpp"
#include "cli/shipped.hpp"
#include "input/sparse_file.hpp"
#include "report/ladder.hpp"
#include "report/summary.hpp"
#include "report/text.hpp"
#include "toolchain/error.hpp"
#include "toolchain/installation.hpp"

namespace warpwise::cli {
namespace {

namespace fs = std::filesystem;
using toolchain::Error;

struct BenchOptions {
  std::vector<std::string> patterns;
  std::string csv_file;
  std::optional<std::string> input_file;
};

// One ladder to run, on its own cases or on the user's.
struct Job {
  std::string name;
  std::vector<std::string> input_arguments;

  std::string title() const { return "the " + name + " ladder"; }

  std::vector<std::string> command(const fs::path& program,
                                   const std::vector<std::string>& arguments) const {
    std::vector<std::string> words{program};
    words.insert(words.end(), input_arguments.begin(), input_arguments.end());
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
  }
};

fs::path patterns_folder() { return toolchain::home_folder() / "patterns"; }

std::vector<std::string> choose_patterns(const std::vector<std::string>& wanted) {
  const std::set<std::string> all = programs_in(patterns_folder(), "bench.cu");
  for (const std::string& name : wanted) require_known(all, name, "pattern");
  return wanted.empty() ? std::vector(all.begin(), all.end()) : wanted;
}

toolchain::Build compile_ladder(const Job& job, const std::optional<toolchain::Gpu>& gpu) {
  toolchain::Recipe recipe{.sources = {patterns_folder() / job.name / "bench.cu"},
                           .include_folders = {patterns_folder(), patterns_folder() / "include"},
                           .flags = {"-std=c++20"},
                           .gpu = gpu};
  if (!gpu) recipe.definitions = {"WARPWISE_SIMULATED"};
  return compile_shipped(recipe, job.title());
}

// Kernels that only set up get a row of their own.
void add_rung(report::Ladder& ladder, const std::string& rung, const report::Report& report) {
  report::Report run;
  report::Report set_up;
  for (const report::Kernel& kernel : report.kernels) {
    (report::is_set_up_kernel(kernel.total.kernel) ? set_up : run).kernels.push_back(kernel);
  }
  ladder.add(rung, run);
  if (!set_up.kernels.empty()) ladder.add(rung + "_setup", set_up);
}

// These two print a ladder's table and return it as CSV, or nothing if a rung fails.
std::optional<std::string> time_ladder(const Job& job, const toolchain::Gpu& gpu) {
  const toolchain::Build build = compile_ladder(job, gpu);
  const toolchain::TemporaryFolder folder;
  const fs::path csv = folder.path() / "times.csv";
  const auto arguments =
      job.command(build.program, {"--commit", current_commit({"patterns"}), "--csv", csv});
  if (!run_shipped({.arguments = arguments}, job.title())) return std::nullopt;
  return toolchain::read_file(csv);
}

std::optional<std::string> count_ladder(const Job& job) {
  const toolchain::Build build = compile_ladder(job, std::nullopt);
  const auto simulate = [&](const std::vector<std::string>& arguments) {
    return simulate_shipped(job.command(build.program, arguments), job.title());
  };

  const std::optional<Simulated> list = simulate({"--list"});
  if (!list) return std::nullopt;
  const std::vector<std::string> names = toolchain::split(list->output, '\n');
  if (names.size() < 2) throw Error("{} lists no rungs", job.title());
  report::Ladder ladder{.case_name = names.front()};
  for (auto rung = names.begin() + 1; rung != names.end(); ++rung) {
    StatusLine status;
    status.show(fmt::format("simulating {} ...", *rung));
    const std::optional<Simulated> run = simulate({"--once", *rung});
    if (!run) return std::nullopt;
    add_rung(ladder, *rung, run->report);
  }
  fmt::print("{}\n", report::ladder_table(ladder));
  std::fflush(stdout);
  return report::ladder_csv(ladder);
}

void keep_measurements_safe(const std::string& csv_file) {
  if (!fs::is_regular_file(csv_file)) return;
  if (toolchain::read_file(csv_file).find("median_ms") == std::string::npos) return;
  throw Error(
      "{} holds measured times, and without a GPU there are only counters to write; name "
      "another file",
      csv_file);
}

ladder::EntryList read_input(const std::string& file, const BenchOptions& options, bool has_gpu) {
  input::Demands demands{has_gpu ? input::kGpuLimits : input::kSimulatorLimits};
  if (options.patterns.empty()) throw Error("--input needs a pattern: spmv or bfs");
  for (const std::string& name : options.patterns) {
    if (name != "spmv" && name != "bfs") throw Error("--input is for spmv and bfs, not {}", name);
    (name == "spmv" ? demands.as_matrix : demands.as_graph) = true;
  }
  std::error_code missing;
  if (fs::equivalent(file, options.csv_file, missing)) {
    throw Error("--csv would overwrite the input; give it a file of its own");
  }
  return input::read_sparse_file(file, demands);
}

int bench(const BenchOptions& options) {
  const std::vector<std::string> patterns = choose_patterns(options.patterns);
  const std::optional<toolchain::Gpu> gpu = find_gpu_aloud();
  if (!options.csv_file.empty()) check_output_file("--csv", options.csv_file);
  if (!gpu) keep_measurements_safe(options.csv_file);

  // The file is read once, before anything is compiled, and while Ctrl-C still ends this process.
  ladder::EntryList entries;
  if (options.input_file) entries = read_input(*options.input_file, options, gpu.has_value());
  toolchain::relay_interruptions();
  const toolchain::TemporaryFolder folder;
  const fs::path entries_file = folder.path() / "entries";
  if (options.input_file) ladder::save_entries(entries_file, std::exchange(entries, {}));

  std::string csv;
  for (const std::string& name : patterns) {
    Job job{name};
    if (options.input_file) {
      const std::string file_name = fs::path(*options.input_file).filename();
      job.input_arguments = {"--input", entries_file, name + '_' + report::printable(file_name)};
    }
    const std::optional<std::string> rows = gpu ? time_ladder(job, *gpu) : count_ladder(job);
    if (!rows) return 1;
    csv += csv.empty() ? *rows : rows->substr(rows->find('\n') + 1);
  }
  if (!gpu) {
    fmt::print("No GPU answers here, so these are the simulator's counts, not times.\n{}\n",
               report::kPtxCountsRemark);
  }
  if (!options.csv_file.empty()) toolchain::write_file(options.csv_file, csv);
  return 0;
}

}  // namespace

void add_bench(CLI::App& app, Invocation& invocation) {
  const auto options = std::make_shared<BenchOptions>();
  CLI::App& command = *app.add_subcommand(
      "bench", "Compare a pattern's versions: times on a GPU, counters without");
  command.footer(
      "Examples:\n  warpwise bench reduce --csv reduce.csv\n  warpwise bench spmv --input "
      "matrix.mtx");
  command.add_option("PATTERN", options->patterns, "The patterns to run; all if none is named")
      ->option_text(" ");
  command.add_option("--csv", options->csv_file, "Also write the results to this file")
      ->type_name("FILE");
  command
      .add_option("--input", options->input_file,
                  "Run spmv or bfs on a Matrix Market file or an edge list")
      ->type_name("FILE");
  command.callback([=, &invocation] { invocation.exit_code = bench(*options); });
}

}  // namespace warpwise::cli
