// Each command adds itself to the command line, from a file of its own.
#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

namespace warpwise::cli {

struct Invocation {
  std::vector<std::string> program_arguments;  // what follows "--"
  int exit_code = 0;
};

void add_run(CLI::App& app, Invocation& invocation);
void add_exec(CLI::App& app, Invocation& invocation);
void add_bench(CLI::App& app, Invocation& invocation);
void add_grade(CLI::App& app, Invocation& invocation);
void add_experiment(CLI::App& app, Invocation& invocation);
void add_doctor(CLI::App& app, Invocation& invocation);
void add_define(CLI::App& app);
void add_learn(CLI::App& app);
void add_practice(CLI::App& app);

}  // namespace warpwise::cli
