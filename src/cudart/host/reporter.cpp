#include "cudart/host/reporter.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <thread>
#include <tuple>

#include "cudart/queue/checks.hpp"

namespace warpwise::cudart {
namespace {

constexpr std::size_t kMostUnsentBytes = 32 << 10;
constexpr int kUnsupportedStatus = 2;

std::string unsent_records;
bool sent_an_error = false;

std::uint64_t number_from_environment(const char* name, std::uint64_t fallback) {
  const char* text = std::getenv(name);
  return text != nullptr && *text != '\0' ? std::strtoull(text, nullptr, 10) : fallback;
}

Settings read_settings() {
  const bool fast = number_from_environment(report::kFastVariable, 0) != 0;
  const auto threads = static_cast<unsigned>(number_from_environment(report::kThreadsVariable, 0));
  return {.descriptor = static_cast<int>(number_from_environment(report::kDescriptorVariable, -1)),
          .fast = fast,
          .trace = number_from_environment(report::kTraceVariable, 0) != 0,
          .steps = number_from_environment(report::kStepsVariable, 0) != 0,
          .threads = threads != 0 ? threads : std::thread::hardware_concurrency(),
          .seed = number_from_environment(report::kSeedVariable, 0),
          .launches_block = number_from_environment("CUDA_LAUNCH_BLOCKING", 0) == 1};
}

void print_briefly(const report::Finding& finding) {
  if (finding.severity == report::Severity::kNote) return;
  const char* severity = finding.severity == report::Severity::kError ? "error" : "warning";
  std::string text = fmt::format("warpwise: {}[{}]: {}\n", severity, finding.kind, finding.message);
  for (const report::Location& location : finding.locations) {
    if (location.file.empty()) continue;
    text += fmt::format("  --> {}:{}  {}\n", location.file, location.line, location.label);
  }
  if (!finding.help.empty()) text += fmt::format("  help: {}\n", finding.help);
  std::fputs(text.c_str(), stderr);
}

// Going on would end in a report of no errors, whatever the program did.
[[noreturn]] void give_up_reporting() {
  std::fflush(stdout);
  fmt::print(stderr, "warpwise: the program has closed descriptor {}, which carries the report\n",
             settings().descriptor);
  _exit(kUnsupportedStatus);
}

}  // namespace

const Settings& settings() {
  static const Settings value = read_settings();
  return value;
}

void send(const report::Record& record) {
  const auto* finding = std::get_if<report::Finding>(&record);
  if (finding != nullptr && (finding->kind == "bad-copy" || finding->kind == "bad-launch"))
    excuse_unwritten_memory();
  sent_an_error |= finding != nullptr && finding->severity == report::Severity::kError;
  if (settings().descriptor < 0) {
    if (finding != nullptr) print_briefly(*finding);
    return;
  }
  unsent_records += report::encode(record);
  if (finding != nullptr || unsent_records.size() > kMostUnsentBytes) flush_records();
}

bool has_sent_error() { return sent_an_error; }

void flush_records() {
  if (unsent_records.empty()) return;
  // The program's children write to the same pipe, which keeps only short writes whole.
  const int pipe = settings().descriptor;
  const bool locked = lockf(pipe, F_LOCK, 0) == 0;
  for (std::string_view rest = unsent_records; !rest.empty();) {
    const ssize_t written = write(pipe, rest.data(), rest.size());
    if (written < 0 && errno == EBADF) give_up_reporting();
    if (written < 0 && errno != EINTR) break;
    if (written > 0) rest.remove_prefix(written);
  }
  if (locked) std::ignore = lockf(pipe, F_ULOCK, 0);
  unsent_records.clear();
}

void flush_everything() {
  flush_records();
  std::fflush(stdout);
}

void stop_as_unsupported() {
  flush_everything();
  _exit(kUnsupportedStatus);
}

}  // namespace warpwise::cudart
