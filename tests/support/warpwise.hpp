// Runs build/bin/warpwise as a user would, with a compile cache under build/.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "toolchain/files.hpp"
#include "toolchain/process.hpp"

namespace warpwise::test {

using toolchain::read_file;
using toolchain::TemporaryFolder;

struct Result {
  int status = 0;
  std::string output;
  std::string errors;     // the terminal report, after the program's own standard error
  nlohmann::json report;  // what --json wrote; null if nothing

  std::vector<nlohmann::json> findings(std::string_view kind) const;
  std::vector<std::string> error_kinds() const;  // of the findings of severity "error", in order
};

// For failure messages: EXPECT_EQ(result.status, 0) << result;
std::ostream& operator<<(std::ostream& out, const Result& result);

// The full path of a file of the checkout: source_path("examples/hello.cu").
std::filesystem::path source_path(const std::filesystem::path& relative);

// `warpwise ARGUMENTS` in the checkout's root. Set its folder, input or environment as needed.
toolchain::Command warpwise_command(const std::vector<std::string>& arguments);

// Runs such a command, and asks `run` and `exec` for their JSON report.
Result run_command(toolchain::Command command);

// `warpwise run OPTIONS FILE -- ARGUMENTS`. A relative FILE starts at the checkout's root.
Result run_cuda(const std::filesystem::path& file, const std::vector<std::string>& options = {},
                const std::vector<std::string>& arguments = {});

// Spares scripts/lint a second compilation of a file. `run` through run_command does this itself.
void list_as_free_of_warnings(const std::filesystem::path& file);

// The number of the first line of a file that contains the marker.
int line_of(const std::filesystem::path& file, std::string_view marker);

// Waits until no other test holds a turn at this file. The turn ends with the result.
[[nodiscard]] std::shared_ptr<void> take_turn(const std::filesystem::path& file);

}  // namespace warpwise::test
