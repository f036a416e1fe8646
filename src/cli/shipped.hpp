// What `bench` and `experiment` share: they find, compile and run programs that come with Warpwise.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "toolchain/compiler.hpp"
#include "toolchain/simulation.hpp"

namespace warpwise::cli {

// The names of the folders that hold such a file. Throws an Error if there are none.
std::set<std::string> programs_in(const std::filesystem::path& folder, const std::string& file);

// Throws an Error that lists the choices.
void require_known(const std::set<std::string>& all, const std::string& name,
                   const std::string& noun);

// Adds a level of optimisation, and the flags in `nvcc-flags` beside the source. Errors name the
// program as `title`.
toolchain::Build compile_shipped(toolchain::Recipe recipe, const std::string& title);

// Marked as dirty if one of these folders differs from it.
std::string current_commit(const std::vector<std::string>& folders);

// Runs on the card. False, after a message, if the program fails.
bool run_shipped(const toolchain::Command& command, const std::string& title);

struct Simulated {
  report::Report report;
  std::string output;
};

// Nothing, after the output and the report have been shown, if the program fails.
std::optional<Simulated> simulate_shipped(const std::vector<std::string>& arguments,
                                          const std::string& title,
                                          const toolchain::Simulation& simulation = {});

}  // namespace warpwise::cli
