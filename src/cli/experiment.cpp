#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/output_checks.hpp"
#include "cli/shipped.hpp"
#include "report/readings.hpp"
#include "report/summary.hpp"
#include "report/text.hpp"
#include "toolchain/error.hpp"
#include "toolchain/installation.hpp"

namespace warpwise::cli {
namespace {

namespace fs = std::filesystem;
using toolchain::Error;

struct ExperimentOptions {
  std::optional<std::string> name;
  std::optional<std::string> csv_file;
};

fs::path experiments_folder() { return toolchain::home_folder() / "experiments"; }

struct Experiment {
  std::string name;

  fs::path file(const char* leaf) const { return experiments_folder() / name / leaf; }
  std::string title() const { return "the " + name + " experiment"; }
  std::string article() const {
    std::string route = "/experiments/" + name;
    std::ranges::replace(route, '_', '-');
    return route;
  }
  // Each program opens with its question, in a comment of one line.
  std::string question() const {
    return report::printable(
        toolchain::text_between(toolchain::read_file(file("main.cu")), "// ", "\n"));
  }
  toolchain::Build compile(const std::optional<toolchain::Gpu>& gpu) const {
    // The library's headers take much longer to compile as C++20.
    return compile_shipped({.sources = {file("main.cu")}, .flags = {"-std=c++17"}, .gpu = gpu},
                           title());
  }
};

// An empty file, a pipe or a terminal holds nothing that could be lost.
bool is_free_to_fill(const fs::path& file) {
  std::error_code missing;
  return fs::exists(file, missing) && (!fs::is_regular_file(file) || fs::is_empty(file));
}

void check_csv_file(const std::string& file) {
  if (file.empty()) throw Error("--csv needs a file's name");
  check_output_file("--csv", file);
  if (!fs::exists(file) || is_free_to_fill(file)) return;
  throw Error("{} exists, and an experiment never overwrites a file; name another", file);
}

// Takes the first free name of NAME.csv, NAME-2.csv, ..., even against another run that ends now.
fs::path write_new_file(const fs::path& wanted, const std::string& content) {
  fs::path file = wanted;
  for (int number = 2; !is_free_to_fill(file); ++number) {
    if (std::FILE* made = std::fopen(file.c_str(), "wx")) {
      std::fclose(made);
      break;
    }
    if (errno != EEXIST) throw Error("cannot write {}: {}", file.string(), std::strerror(errno));
    file.replace_filename(
        fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
  }
  toolchain::write_file(file, content);
  return file;
}

void print_readings(const Experiment& experiment, const char* how, const std::string& csv,
                    const std::string& origin) {
  const std::vector<report::Reading> readings = report::parse_readings(csv, origin);
  fmt::print("{}\nMedians {} {}\n{}\n", experiment.question(), how, readings.front().machine,
             report::readings_tables(readings));
  std::fflush(stdout);
}

int run_on_the_card(const Experiment& experiment, const toolchain::Gpu& gpu,
                    const std::string& csv_file) {
  const toolchain::Build build = experiment.compile(gpu);
  const std::string commit = current_commit({"experiments", "patterns/common"});
  std::string csv;
  if (!run_shipped({.arguments = {build.program, "--commit", commit},
                    .sinks = {{STDOUT_FILENO, [&](std::string_view text) { csv += text; }}}},
                   experiment.title())) {
    return 1;
  }
  print_readings(experiment, "measured on", csv, "the output of " + experiment.title());
  const fs::path written = write_new_file(csv_file, csv);
  fmt::print("Wrote {}. The chart at {} in `warpwise learn` draws it beside the H100's.\n",
             report::printable(written.string()), experiment.article());
  return 0;
}

bool print_counts(const Experiment& experiment) {
  const toolchain::Build build = experiment.compile(std::nullopt);
  report::ReadingCounts counts;
  const std::optional<Simulated> run = [&] {
    StatusLine status;
    status.show("simulating a small run ...");
    return simulate_shipped({build.program, "--small"}, experiment.title(),
                            {.on_launch = [&](const report::Launch& one) { counts.add(one); }});
  }();
  if (!run) return false;
  const auto names = toolchain::split(toolchain::read_file(experiment.file("counters")), '\n');
  fmt::print("The simulator's counts for the same kernels, at a small size\n{}\n{}\n\n",
             counts.table(report::parse_readings(run->output, "the small run"), names),
             report::kPtxCountsRemark);
  return true;
}

int show_recording(const Experiment& experiment, const std::optional<std::string>& csv_file) {
  const fs::path recording =
      toolchain::home_folder() / "results/h100/experiments" / (experiment.name + ".csv");
  const std::string csv = toolchain::read_file(recording);
  print_readings(experiment, "recorded on", csv, recording);
  if (fs::exists(experiment.file("counters")) && !print_counts(experiment)) return 1;
  fmt::print("No GPU answers here, so the medians are a recording and not this machine's.\n");
  if (csv_file) {
    fmt::print("Wrote the recording to {}.\n",
               report::printable(write_new_file(*csv_file, csv).string()));
  }
  fmt::print("The article is at {} in `warpwise learn`.\n", experiment.article());
  return 0;
}

int run_experiment(const ExperimentOptions& options) {
  const std::set<std::string> all = programs_in(experiments_folder(), "main.cu");
  if (!options.name) {
    if (options.csv_file)
      throw Error("--csv needs an experiment; `warpwise experiment` lists them");
    for (const std::string& name : all) fmt::print("{}\n  {}\n", name, Experiment{name}.question());
    return 0;
  }
  Experiment experiment{*options.name};
  std::ranges::replace(experiment.name, '-', '_');  // as the article's address spells it
  require_known(all, all.contains(experiment.name) ? experiment.name : *options.name, "experiment");
  if (options.csv_file) check_csv_file(*options.csv_file);

  const std::optional<toolchain::Gpu> gpu = find_gpu_aloud();
  toolchain::relay_interruptions();
  if (!gpu) return show_recording(experiment, options.csv_file);
  if (!options.csv_file && access(".", W_OK) != 0) {
    throw Error("cannot write in this folder: {}; name a file with --csv", std::strerror(errno));
  }
  return run_on_the_card(experiment, *gpu, options.csv_file.value_or(experiment.name + ".csv"));
}

}  // namespace

void add_experiment(CLI::App& app, Invocation& invocation) {
  const auto options = std::make_shared<ExperimentOptions>();
  CLI::App& command = *app.add_subcommand(
      "experiment", "Run an experiment on this machine's GPU, or show the H100's result");
  command.footer("Examples:\n  warpwise experiment\n  warpwise experiment stride --csv mine.csv");
  command.add_option("NAME", options->name, "The experiment; without it, they are listed")
      ->option_text(" ");
  command.add_option("--csv", options->csv_file, "A new file for the results, instead of NAME.csv")
      ->type_name("FILE");
  command.callback([=, &invocation] { invocation.exit_code = run_experiment(*options); });
}

}  // namespace warpwise::cli
