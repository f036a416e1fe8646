#include "report/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "report/collector.hpp"
#include "report/stream.hpp"
#include "report/text.hpp"

namespace warpwise::report {
namespace {

std::string shape_text(const std::array<std::uint32_t, 3>& shape) {
  if (shape[2] != 1) return fmt::format("{}x{}x{}", shape[0], shape[1], shape[2]);
  if (shape[1] != 1) return fmt::format("{}x{}", shape[0], shape[1]);
  return with_commas(shape[0]);
}

bool lacks_source_lines(const Report& report) {
  for (const Kernel& kernel : report.kernels) {
    const std::vector<LineCounters>& lines = kernel.total.lines;
    const auto placed = [](const LineCounters& line) { return line.line > 0; };
    const bool counted = kernel.total.counters != Counters{};
    if (counted && std::none_of(lines.begin(), lines.end(), placed)) return true;
  }
  for (const Finding& finding : report.findings) {
    for (const Location& at : finding.locations) {
      if (at.line <= 0 && !at.label.empty()) return true;
    }
  }
  return false;
}

bool uses_shared_memory(const Kernel& kernel) {
  const Counters& counters = kernel.total.counters;
  return counters[Counter::kSharedLoadRequests] + counters[Counter::kSharedStoreRequests] > 0;
}

bool is_for_debugging(const Kernel& kernel) { return kernel.total.for_debugging; }

// On a small input the launch hides the bound that a large input would meet, so name that too.
// Latency is passed over, since more blocks would hide it.
std::string bound_text(const Estimate& estimate) {
  const Bound first = bound_of(estimate);
  Estimate rest = estimate;
  rest.bounds_ms[Bound::kLaunch] = 0;
  rest.bounds_ms[Bound::kLatency] = 0;
  const Bound next = bound_of(rest);
  const bool hides_work =
      first == Bound::kLaunch && 4 * rest.bounds_ms[next] > estimate.bounds_ms[first];
  return hides_work ? fmt::format("{}, and then by {}", label(first), label(next))
                    : std::string(label(first));
}

std::string signal_text(int signal) {
  switch (signal) {
    case SIGINT:
    case SIGTERM:
      return "the program was interrupted";
    case SIGSEGV:
      return "the program crashed with a segmentation fault";
    case SIGABRT:
      return "the program aborted";
    case SIGFPE:
      return "the program crashed with an arithmetic error, such as an integer division by zero";
    case SIGPIPE:
      return "the program ended because nothing was reading its output any more";
    case SIGKILL:
      return "the program was killed, which is also how Linux ends one when memory runs out";
    default:
      return fmt::format("the program was ended by signal {}", signal);
  }
}

// Empty if the program ended well.
std::string ending_text(const Report& report) {
  switch (report.outcome) {
    case Outcome::kCompileError:
      return "the program does not compile";
    case Outcome::kUnsupported:
      return "the simulator cannot run this program";
    case Outcome::kTimeout:
      return "the program ran out of time";
    case Outcome::kCrashed:
      return signal_text(report.signal);
    case Outcome::kExited:
      break;
  }
  if (report.exit_status == 0) return "";
  return fmt::format("the program exited with status {}", report.exit_status);
}

}  // namespace

Verdict verdict(const Report& report) {
  const std::size_t errors = count_findings(report, Severity::kError);
  const std::size_t warnings = count_findings(report, Severity::kWarning);
  const std::string ending = ending_text(report);
  const bool simulated = report.device == kSimulatedDevice;
  const bool ran = report.outcome == Outcome::kExited || report.outcome == Outcome::kCrashed;

  std::string text;
  if (ran && !simulated) {
    text = fmt::format("ran on {}, without checks", printable(report.device));
  } else if (ran && (ending.empty() || errors + warnings > 0)) {
    text = fmt::format("{}{} on the simulated H100{}",
                       errors == 0 ? "no errors" : counted(errors, "error"),
                       warnings == 0 ? "" : " and " + counted(warnings, "warning"),
                       report.fast ? ", but --fast skips most checks" : "");
  }
  if (!ending.empty()) text += (text.empty() ? "" : "; ") + ending;
  return {text, errors == 0 && ending.empty()};
}

std::string launches_text(const Kernel& kernel) {
  const auto several = [](const std::array<std::uint32_t, 3>& shape, std::string_view noun) {
    const std::string size = shape_text(shape);
    return fmt::format("{} {}{}", size, noun, size == "1" ? "" : "s");
  };
  const char* joint = kernel.shapes_vary    ? ", the first with"
                      : kernel.launches > 1 ? ", each"
                                            : ",";
  return fmt::format("{}{} {} of {}", counted(kernel.launches, "launch"), joint,
                     several(kernel.total.grid, "block"), several(kernel.total.block, "thread"));
}

std::string estimate_text(const Kernel& kernel) {
  const double ms = kernel.total.estimated_ms;
  const bool alike = kernel.launches > 1 && !kernel.shapes_vary;
  return fmt::format("{}{}, bound by {}",
                     duration_text(alike ? ms / static_cast<double>(kernel.launches) : ms),
                     alike                ? " a launch"
                     : kernel.shapes_vary ? " in all"
                                          : "",
                     bound_text(kernel.total.estimate));
}

std::vector<std::string_view> remarks(const Report& report) {
  std::vector<std::string_view> all;
  if (std::any_of(report.kernels.begin(), report.kernels.end(), uses_shared_memory)) {
    all.push_back(kPtxCountsRemark);
  }
  if (lacks_source_lines(report)) {
    all.emplace_back(
        "Source lines are missing. Kernels need nvcc's -lineinfo for them, and host code needs -g "
        "and llvm-symbolizer on PATH.");
  }
  if (std::any_of(report.kernels.begin(), report.kernels.end(), is_for_debugging)) {
    all.emplace_back(
        "The counts and estimates are for unoptimised code. Tune without --debug or -G.");
  }
  if (report.can_read_cpu_clock && !report.kernels.empty()) {
    all.emplace_back(
        "Here the CPU's clock times the simulator, not an H100. Time kernels with events.");
  }
  if (report.event_time_read) {
    all.emplace_back(
        report.fast
            ? "The times that this program read from events are rough estimates, not measurements: "
              "--fast sees no caches, coalescing, bank conflicts or atomics."
            : "The times that this program read from events are estimates, not measurements.");
  }
  return all;
}

}  // namespace warpwise::report
