#include "practice/pass.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <random>
#include <sstream>

#include "report/text.hpp"
#include "toolchain/elf.hpp"
#include "toolchain/error.hpp"
#include "toolchain/files.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/simulation.hpp"
#include "toolchain/symbolizer.hpp"

namespace warpwise::practice {
namespace {

using report::Finding;

constexpr std::size_t kMostPrintedBytes = 1 << 20;
constexpr std::size_t kMostShownLines = 20;
constexpr std::uint64_t kMemoryLimitGib = 2;

// Steps and the host's timer end an endless loop. This is for whatever escapes both.
toolchain::Seconds wall_clock_limit(const Plan& plan) {
  constexpr double kStepsPerSecondAtWorst = 400'000;
  return toolchain::Seconds(
      std::max(5.0, static_cast<double>(plan.step_limit) / kStepsPerSecondAtWorst));
}

std::string fresh_token() {
  std::random_device source;
  return fmt::format("{:x}{:x}", source(), source());
}

std::string runtime_needed_by(const fs::path& answer) {
  for (const std::string& library : toolchain::read_linkage(answer).libraries) {
    if (library.starts_with("libcudart.so.")) return library;
  }
  throw toolchain::Error("{} does not use the shared CUDA runtime; check NVCC_APPEND_FLAGS",
                         answer.string());
}

// The referee marks the start of each case in the output, so that only one case's is shown.
std::string last_case_of(const std::string& output) {
  const std::string last = output.substr(output.rfind(kCaseMark) + 1);
  const std::vector<std::string> lines = toolchain::split(last, '\n');
  std::string shown;
  for (std::size_t i = 0; i < std::min(lines.size(), kMostShownLines); ++i) {
    shown += report::shorten(lines[i], 200) + '\n';
  }
  return lines.size() > kMostShownLines ? shown + "... and more\n" : shown;
}

// For a run that ended early with no finding to say why.
Finding explain_end(const report::Report& report, bool in_solve) {
  if (report.signal == SIGALRM) {
    return {.kind = "timeout",
            .message = "the host's code was still running after a second",
            .help = "look for a loop that never ends."};
  }
  if (report.signal == SIGKILL) {
    return {.kind = "crash",
            .message =
                fmt::format("the program was killed, as it is when it takes over {} GiB of memory",
                            kMemoryLimitGib),
            .help = "check the sizes that you allocate."};
  }
  const char* when = in_solve ? "before solve returned" : "after solve returned";
  if (report.signal != 0) {
    return {.kind = "crash",
            .message = fmt::format("the program crashed {}: {}", when, strsignal(report.signal)),
            .help =
                "look at the host's code, for a bad pointer or index, a division by zero, or "
                "a failed assertion."};
  }
  return {.kind = "crash",
          .message = fmt::format("the program exited with status {} {}", report.exit_status, when),
          .help = "solve is called several times, and must return each time."};
}

// The simulator's advice speaks of options that only `warpwise run` has.
void reword_for_exercise(Finding& finding) {
  if (finding.kind == "timeout") {
    finding.help =
        "look for a loop that never ends, a wait for something that never happens, or "
        "far more work than the task needs.";
  }
  if (finding.kind == "unsupported")
    finding.help = "exercises run on the simulator, and can be solved without this.";
  if (finding.help.starts_with("this works on today's cards")) {
    finding.help = "several threads do the same work. Give each element to one thread.";
  }
  const bool is_in_caller = !finding.locations.empty() && finding.locations.front().line == 0;
  if (finding.kind == "missing-sync" && is_in_caller) {
    finding.help =
        "the caller uses the result as soon as solve returns, so solve must wait for it.";
  }
}

}  // namespace

void place_findings(std::vector<Finding>& findings, const std::string& file) {
  toolchain::resolve_host_lines(findings);
  toolchain::SourceFiles files({file});
  for (Finding& finding : findings) {
    std::erase_if(finding.locations, [](const report::Location& at) { return at.line == 0; });
    for (report::Location& at : finding.locations) at.file = files.name(at.file);
  }
}

Pass run_pass(const Contest& contest, Plan plan, std::uint64_t schedule) {
  const fs::path referee = toolchain::runtime_folder() / "referee";
  if (!toolchain::is_executable(referee)) {
    throw toolchain::Error("{} is missing; {}", referee.string(), toolchain::how_to_get("build"));
  }
  plan.token = fresh_token();
  Pass pass;
  std::size_t passed = 0;
  bool has_warned = false;
  const auto is_forbidden_warning = [&](const Finding& finding) {
    return finding.severity == report::Severity::kWarning &&
           std::ranges::count(contest.exercise.allowed_warnings, finding.kind) == 0;
  };
  toolchain::Simulation simulation{.threads = 1, .seed = schedule};
  simulation.on_record = [&](const report::Record& record) {
    if (const auto* usage = std::get_if<report::Usage>(&record)) {
      if (pass.usages.size() == passed) pass.usages.push_back(*usage);
    } else if (const auto* claim = std::get_if<report::CasePassed>(&record)) {
      const bool is_due = passed < plan.calls.size() && pass.usages.size() > passed;
      if (is_due && claim->token == plan.token_for(plan.calls[passed])) ++passed;
    } else if (const auto* finding = std::get_if<Finding>(&record)) {
      if (is_forbidden_warning(*finding) && !std::exchange(has_warned, true))
        pass.warned_call = passed;
    }
  };

  std::string output;
  const auto is_flooding = [&] { return output.size() > kMostPrintedBytes; };
  const toolchain::TemporaryFolder folder;
  toolchain::Command command{
      .arguments = {referee, fs::absolute(contest.answer), fs::absolute(contest.check)},
      .environment = {{"LD_PRELOAD", runtime_needed_by(contest.answer)}},
      .folder = folder.path(),
      .input = (std::ostringstream() << plan).str(),
      .time_limit = wall_clock_limit(plan),
      .grace = toolchain::Seconds(0.3),
      .own_session = true,
      .memory_limit_bytes = kMemoryLimitGib << 30,
      .should_stop = [&] {
        return is_flooding() || (contest.should_stop && contest.should_stop());
      }};
  command.sinks[STDOUT_FILENO] = command.sinks[STDERR_FILENO] = [&](std::string_view text) {
    if (!is_flooding()) output += text;
  };
  toolchain::SourceFiles files({contest.file});
  report::Report report = toolchain::simulate(command, simulation, files);

  for (Finding& finding : report.findings) {
    if (finding.kind == kBrokenCheck) {
      throw toolchain::Error("{} is faulty: {}", contest.exercise.check().string(),
                             finding.message);
    }
    reword_for_exercise(finding);
    if (finding.severity == report::Severity::kError) pass.errors.push_back(finding);
    if (is_forbidden_warning(finding)) pass.warnings.push_back(finding);
  }
  if (is_flooding()) {
    pass.errors = {{.kind = "too-much-output",
                    .message = "the program prints more than 1 MiB",
                    .help = "print from one thread only, as in if (i == 0), and look for a loop "
                            "that never ends."}};
  }
  if (pass.errors.empty() && (passed < plan.calls.size() || report.exit_status != 0)) {
    pass.errors = {explain_end(report, passed < plan.calls.size() && pass.usages.size() == passed)};
  }
  std::uint64_t steps = 0;
  for (const report::Usage& usage : pass.usages) steps += usage.steps;
  pass.was_slow =
      steps > plan.step_limit / 4 || std::ranges::any_of(pass.errors, [](const Finding& error) {
        return error.kind == "timeout" || error.kind == "too-much-output";
      });
  pass.failed_call = passed;
  pass.output = last_case_of(output);
  return pass;
}

}  // namespace warpwise::practice
