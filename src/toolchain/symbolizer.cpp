#include "toolchain/symbolizer.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <map>
#include <optional>

#include "report/user_code.hpp"
#include "toolchain/files.hpp"
#include "toolchain/process.hpp"

namespace warpwise::toolchain {
namespace {

using report::HostFrame;
using report::Location;

// An answer has a "file:line:column" for each level of inlining, innermost first.
std::optional<Location> innermost_users_line(std::string_view answer) {
  for (std::string place : split(answer, '\n')) {
    place = place.substr(0, place.rfind(':'));
    const std::size_t colon = place.rfind(':');
    if (colon == std::string::npos) continue;
    Location at{place.substr(0, colon), std::atoi(place.c_str() + colon + 1)};
    // The C library's own debug information, where installed, names files that are not there.
    const bool real = fs::path(at.file).is_absolute() && at.line > 0;
    if (real && !report::is_library_file(at.file)) return at;
  }
  return std::nullopt;
}

bool may_hold_users_code(const std::string& object) {
  const std::string name = fs::path(object).filename();
  return !report::is_library_file(object) && !object.starts_with("/lib") &&
         !name.starts_with("libcudart.");
}

using Lines = std::map<std::uint64_t, std::optional<Location>>;  // by return address

void look_up(const fs::path& symbolizer, const std::string& object, Lines& lines) {
  std::string questions;
  // A return address may already belong to the next line; the byte before it is in the call.
  for (const auto& [offset, line] : lines) questions += fmt::format("{:#x}\n", offset - 1);
  const Captured result =
      capture({.arguments = {symbolizer, "--obj=" + object, "--functions=none", "--inlines"},
               .environment = {{"DEBUGINFOD_URLS", ""}, {"LLVM_SYMBOLIZER_OPTS", ""}},
               .input = questions,
               .time_limit = Seconds(30),
               .interruptible = false});
  std::string_view answers = result.output;
  for (auto& [offset, line] : lines) {
    const std::size_t end = answers.find("\n\n");
    if (end == std::string_view::npos) break;
    line = innermost_users_line(answers.substr(0, end));
    answers.remove_prefix(end + 2);
  }
}

}  // namespace

std::optional<fs::path> find_symbolizer() {
  constexpr int kOldestVersion = 14;
  constexpr int kNewestVersion = 30;
  auto found = find_on_path("llvm-symbolizer");
  for (int version = kNewestVersion; !found && version >= kOldestVersion; --version) {
    found = find_on_path(fmt::format("llvm-symbolizer-{}", version));
  }
  return found;
}

void resolve_host_lines(std::vector<report::Finding>& findings) {
  std::vector<Location*> pending;
  std::map<std::string, Lines> objects;
  for (report::Finding& finding : findings) {
    for (Location& at : finding.locations) {
      if (at.line == 0 && !at.host_stack.empty()) pending.push_back(&at);
    }
  }
  const auto symbolizer = pending.empty() ? std::nullopt : find_symbolizer();
  if (!symbolizer) return;

  for (const Location* at : pending) {
    for (const HostFrame& frame : at->host_stack) {
      if (may_hold_users_code(frame.object)) objects[frame.object].try_emplace(frame.offset);
    }
  }
  for (auto& [object, lines] : objects) look_up(*symbolizer, object, lines);

  for (Location* at : pending) {
    for (const HostFrame& frame : at->host_stack) {
      const std::optional<Location>& found = objects[frame.object][frame.offset];
      if (!found) continue;
      *at = {found->file, found->line, at->label};
      break;
    }
  }
}

}  // namespace warpwise::toolchain
