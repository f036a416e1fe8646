#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "report/collector.hpp"
#include "toolchain/process.hpp"

namespace warpwise::cli {
namespace {

int dispatch(int argc, char** argv) {
  char** const end = argv + argc;
  char** const separator = std::find(argv, end, std::string_view("--"));
  Invocation invocation{.program_arguments = {separator == end ? end : separator + 1, end}};

  CLI::App app("Warpwise: a CUDA course that runs, with or without a GPU.", "warpwise");
  app.set_version_flag("--version", "warpwise " WARPWISE_VERSION);
  app.require_subcommand(0, 1);
  add_learn(app);
  add_practice(app);
  add_define(app);
  add_run(app, invocation);
  add_exec(app, invocation);
  add_bench(app, invocation);
  add_grade(app, invocation);
  add_experiment(app, invocation);
  add_doctor(app, invocation);
  try {
    app.parse(static_cast<int>(separator - argv), argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    print_error(error.what());
    const bool stray_option = !chosen.empty() && chosen.front()->get_name() == "run" &&
                              dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr;
    if (stray_option) {
      print_message(
          "An option for nvcc goes after --nvcc-flag, and one for the program after --.\n");
    }
    if (chosen.empty() && argc > 1 && toolchain::is_source_file(argv[1])) {
      print_message("A source file goes after `warpwise run`.\n");
    }
    print_message(fmt::format("Try `warpwise {}--help`.\n",
                              chosen.empty() ? "" : chosen.front()->get_name() + ' '));
    return report::kCannotRun;
  }
  if (app.get_subcommands().empty()) {
    print_message(app.help());
    return report::kCannotRun;
  }
  return invocation.exit_code;
}

}  // namespace
}  // namespace warpwise::cli

int main(int argc, char** argv) {
  using namespace warpwise;
  int exit_code = report::kCannotRun;
  try {
    exit_code = cli::dispatch(argc, argv);
    if (std::fflush(stdout) != 0 && errno != EPIPE) {
      exit_code = report::kCannotRun;
      cli::print_error(fmt::format("cannot write the output: {}", std::strerror(errno)));
    }
  } catch (const std::exception& error) {
    if (toolchain::interruption() == 0) cli::print_error(error.what());
  }
  // Dying of the signal, and not just with its status, is what makes a shell leave its loop.
  if (const int signal = toolchain::interruption(); signal != 0) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
  return exit_code;
}
