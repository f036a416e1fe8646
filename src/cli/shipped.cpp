#include "cli/shipped.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include "cli/console.hpp"
#include "report/collector.hpp"
#include "report/stream.hpp"
#include "report/terminal.hpp"
#include "report/text.hpp"
#include "toolchain/error.hpp"
#include "toolchain/installation.hpp"

namespace warpwise::cli {

namespace fs = std::filesystem;
using toolchain::Error;

std::set<std::string> programs_in(const fs::path& folder, const std::string& file) {
  std::set<std::string> all;
  std::error_code missing;
  for (const fs::path& entry : fs::directory_iterator(folder, missing)) {
    if (fs::exists(entry / file, missing)) all.insert(entry.filename());
  }
  if (all.empty()) {
    throw Error("there are no {} in {}", folder.filename().string(), folder.string());
  }
  return all;
}

void require_known(const std::set<std::string>& all, const std::string& name,
                   const std::string& noun) {
  if (all.contains(name)) return;
  throw Error("there is no {} '{}'; choose from: {}", noun, name, fmt::join(all, ", "));
}

toolchain::Build compile_shipped(toolchain::Recipe recipe, const std::string& title) {
  recipe.flags.emplace_back(recipe.gpu ? "-O3" : "-O0");
  const fs::path flags = fs::path(recipe.sources.front()).replace_filename("nvcc-flags");
  if (fs::exists(flags)) {
    const auto more = toolchain::split(toolchain::read_file(flags), '\n');
    recipe.flags.insert(recipe.flags.end(), more.begin(), more.end());
  }
  toolchain::Build build = compile_aloud(recipe);
  if (!build.obstacles.empty()) throw Error("{}: {}", title, build.obstacles.front().message);
  if (build.program.empty()) throw Error("{} does not compile", title);
  return build;
}

// WARPWISE_COMMIT is for a copy of the tree that came without its history.
std::string current_commit(const std::vector<std::string>& folders) {
  std::string commit = toolchain::environment_variable("WARPWISE_COMMIT");
  if (!commit.empty()) return commit;
  if (toolchain::is_installed_copy()) {
    commit = toolchain::read_file(toolchain::home_folder() / "commit");
    return commit.empty() ? "unknown" : commit;
  }
  if (!toolchain::find_on_path("git")) return "unknown";
  const auto git = [](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "git");
    const toolchain::Captured answer =
        toolchain::capture({.arguments = arguments, .folder = toolchain::home_folder()});
    return answer.status() == 0 ? answer.output.substr(0, answer.output.find('\n')) : "";
  };
  commit = git({"rev-parse", "--short", "HEAD"});
  if (commit.empty()) return "unknown";
  std::vector<std::string> status{"status", "--porcelain"};
  status.insert(status.end(), folders.begin(), folders.end());
  return git(status).empty() ? commit : commit + "-dirty";
}

bool run_shipped(const toolchain::Command& command, const std::string& title) {
  const int status = toolchain::run(command).status();
  if (status == 0) return true;
  toolchain::throw_if_interrupted();
  if (status == report::kCannotRun) throw Error("{} cannot run", title);
  print_error(fmt::format("{} ended with status {}", title, status));
  return false;
}

std::optional<Simulated> simulate_shipped(const std::vector<std::string>& arguments,
                                          const std::string& title,
                                          const toolchain::Simulation& simulation) {
  toolchain::SourceFiles files;
  Simulated run;
  run.report = toolchain::simulate(
      {.arguments = arguments,
       .input = "",
       .sinks = {{STDOUT_FILENO, [&](std::string_view text) { run.output += text; }}}},
      simulation, files);
  toolchain::throw_if_interrupted();
  if (report::exit_code(run.report) == 0) return run;
  if (run.report.exit_status == report::kCannotRun) throw Error("{} cannot run", title);
  print_message(report::printable_lines(run.output) +
                report::render_report(run.report, console_style(files)));
  print_error(fmt::format("{} failed at {}", title, arguments.back()));
  return std::nullopt;
}

}  // namespace warpwise::cli
