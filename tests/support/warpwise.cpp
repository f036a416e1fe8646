#include "support/warpwise.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "toolchain/error.hpp"
#include "toolchain/nvcc.hpp"

namespace warpwise::test {

namespace fs = std::filesystem;

namespace {

constexpr const char* kMoreFlags = "NVCC_APPEND_FLAGS";
constexpr const char* kAllWarnings = WARPWISE_NVCC_FLAGS;

void list_if_free_of_warnings(const toolchain::Command& command, const nlohmann::json& report) {
  const auto flags = command.environment.find(kMoreFlags);
  if (flags == command.environment.end() || flags->second != kAllWarnings) return;
  if (report.is_null() || !report.at("compiler_output").get<std::string>().empty()) return;
  for (const std::string& word : command.arguments) {
    if (word == "--") break;
    if (word.ends_with(".cu")) list_as_free_of_warnings(command.folder / word);
  }
}

}  // namespace

std::vector<nlohmann::json> Result::findings(std::string_view kind) const {
  std::vector<nlohmann::json> found;
  for (const nlohmann::json& finding : report.at("findings")) {
    if (finding.at("kind").get<std::string>() == kind) found.push_back(finding);
  }
  return found;
}

std::vector<std::string> Result::error_kinds() const {
  std::vector<std::string> kinds;
  for (const nlohmann::json& finding : report.at("findings")) {
    if (finding.at("severity") == "error") kinds.push_back(finding.at("kind"));
  }
  return kinds;
}

std::ostream& operator<<(std::ostream& out, const Result& result) {
  return out << "exit status " << result.status << "\n--- standard output\n"
             << result.output << "--- standard error\n"
             << result.errors;
}

fs::path source_path(const fs::path& relative) { return WARPWISE_SOURCE_FOLDER / relative; }

toolchain::Command warpwise_command(const std::vector<std::string>& arguments) {
  toolchain::Command command{
      .arguments = {WARPWISE_BUILD_FOLDER "/bin/warpwise"},
      .environment = {{"WARPWISE_CACHE", WARPWISE_BUILD_FOLDER "/test-cache"},
                      {"WARPWISE_NVCC", toolchain::find_nvcc()},
                      {kMoreFlags, kAllWarnings}},
      .folder = WARPWISE_SOURCE_FOLDER};
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  return command;
}

Result run_command(toolchain::Command command) {
  const TemporaryFolder folder;
  const fs::path json = folder.path() / "report.json";
  std::vector<std::string>& words = command.arguments;
  const bool reports = words.size() > 1 && (words[1] == "run" || words[1] == "exec");
  const auto own_end = std::find(words.begin(), words.end(), "--");
  if (reports && std::count(words.begin(), own_end, "--json") == 0) {
    words.insert(words.begin() + 2, {"--json", json.string()});
  }
  const toolchain::Captured captured = toolchain::capture(command);
  Result result{captured.status(), captured.output, captured.errors,
                fs::exists(json) ? nlohmann::json::parse(read_file(json)) : nlohmann::json()};
  list_if_free_of_warnings(command, result.report);
  return result;
}

Result run_cuda(const fs::path& file, const std::vector<std::string>& options,
                const std::vector<std::string>& arguments) {
  std::vector<std::string> words{"run"};
  words.insert(words.end(), options.begin(), options.end());
  words.insert(words.end(), {file.string(), "--"});
  words.insert(words.end(), arguments.begin(), arguments.end());
  return run_command(warpwise_command(words));
}

std::shared_ptr<void> take_turn(const fs::path& file) {
  const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
  flock(descriptor, LOCK_EX);
  return {nullptr, [descriptor](void* /*unused*/) { close(descriptor); }};
}

void list_as_free_of_warnings(const fs::path& file) {
  std::ofstream(WARPWISE_BUILD_FOLDER "/free-of-warnings.txt", std::ios::app)
      << file.lexically_relative(WARPWISE_SOURCE_FOLDER).string() + '\n';
}

int line_of(const fs::path& file, std::string_view marker) {
  const std::string text = read_file(source_path(file));
  const std::size_t position = text.find(marker);
  if (position == std::string::npos) throw toolchain::Error("no '{}' in {}", marker, file.string());
  return 1 + static_cast<int>(std::count(text.data(), text.data() + position, '\n'));
}

}  // namespace warpwise::test
