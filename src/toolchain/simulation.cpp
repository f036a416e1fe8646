#include "toolchain/simulation.hpp"

#include <algorithm>

#include "report/collector.hpp"
#include "report/stream.hpp"
#include "toolchain/elf.hpp"
#include "toolchain/error.hpp"
#include "toolchain/files.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/obstacles.hpp"
#include "toolchain/symbolizer.hpp"

namespace warpwise::toolchain {
namespace {

using report::Finding;
using report::Outcome;
using report::Report;

// Out of the way of the descriptors that the program opens itself.
constexpr int kReportDescriptor = 99;
constexpr std::string_view kRuntimePrefix = "libcudart.so.";

// Empty if the program does not link the runtime itself; one of its libraries still may.
std::string needed_runtime(const Linkage& linkage) {
  const auto found =
      std::find_if(linkage.libraries.begin(), linkage.libraries.end(),
                   [](const std::string& library) { return library.starts_with(kRuntimePrefix); });
  return found == linkage.libraries.end() ? "" : *found;
}

std::vector<Finding> reasons_to_refuse(const Linkage& linkage) {
  if (!fs::exists(runtime_folder())) {
    throw Error("the simulator is missing from {}; {}", runtime_folder().string(),
                how_to_get("build"));
  }
  std::vector<Finding> reasons = obstacles_in_linkage(linkage);
  const auto refuse = [&](std::string message, std::string help) {
    reasons.push_back(
        {.kind = "unsupported", .message = std::move(message), .help = std::move(help)});
  };
  const std::string runtime = needed_runtime(linkage);
  if (runtime.empty() && linkage.has_static_cudart) {
    refuse("this program links the CUDA runtime statically, so the simulator cannot replace it",
           "build it with `nvcc -cudart shared -arch=sm_90 -lineinfo -g`, or give its sources to "
           "`warpwise run`");
  } else if (!runtime.empty() && !fs::exists(runtime_folder() / runtime)) {
    refuse(fmt::format("this program needs {}, and the simulator stands in for CUDA 12 and 13 only",
                       runtime),
           "compile it with the nvcc of one of those, or give its sources to `warpwise run`");
  }
  return reasons;
}

// Not time(), which mostly seeds random numbers.
bool can_read_cpu_clock(const Linkage& linkage) {
  static constexpr auto kClocks = std::to_array<std::string_view>(
      {"clock", "clock_gettime", "gettimeofday", "omp_get_wtime",
       "_ZNSt6chrono3_V212steady_clock3nowEv", "_ZNSt6chrono3_V212system_clock3nowEv"});
  return std::ranges::find_first_of(linkage.symbols, kClocks) != linkage.symbols.end();
}

void prepend_to_list(Command& command, const char* variable, const std::string& item) {
  const std::string before = environment_variable(variable);
  command.environment[variable] = before.empty() ? item : item + ':' + before;
}

// The loader's lists have no quoting, so a path that holds one of their separators goes by a link.
void load_our_runtime(Command& command, const Linkage& linkage,
                      std::optional<TemporaryFolder>& links) {
  fs::path folder = runtime_folder();
  if (folder.string().find_first_of(" :;$") != std::string::npos) {
    fs::create_directory_symlink(folder, links.emplace().path() / "runtime");
    folder = links->path() / "runtime";
  }
  prepend_to_list(command, "LD_LIBRARY_PATH", folder);
  const std::string runtime = needed_runtime(linkage);
  if (linkage.has_rpath && !runtime.empty()) {
    prepend_to_list(command, "LD_PRELOAD", folder / runtime);
  }
}

class RecordReader {
 public:
  RecordReader(const Simulation& simulation, SourceFiles& files)
      : simulation_(simulation), files_(files) {}

  void read(std::string_view text) {
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;) {
      unfinished_line_ += text.substr(0, end);
      if (auto record = report::decode(unfinished_line_)) {
        if (simulation_.on_record) simulation_.on_record(*record);
        std::visit([this](auto& value) { take(value); }, *record);
      }
      unfinished_line_.clear();
      text.remove_prefix(end + 1);
    }
    unfinished_line_ += text;
  }

  void tell_progress(Seconds elapsed) {
    progress_.seconds = elapsed.count();
    if (simulation_.on_progress) simulation_.on_progress(progress_);
  }

  Report finish() {
    std::vector<Finding> findings = findings_.findings();
    resolve_host_lines(findings);
    // Different call stacks can come to one line.
    report::MergedFindings merged;
    for (Finding& finding : findings) {
      for (report::Location& at : finding.locations) at.file = files_.name(at.file);
      merged.add(finding);
    }
    std::stable_sort(timeline_.spans.begin(), timeline_.spans.end(),
                     [](const auto& a, const auto& b) { return a.start_ms < b.start_ms; });
    return {.device = report::kSimulatedDevice,
            .kernels = totals_.kernels(),
            .findings = merged.findings(),
            .fast = simulation_.fast,
            .event_time_read = event_time_read_,
            .timeline = std::move(timeline_)};
  }

 private:
  void take(report::Launch& launch) {
    const auto name_files = [this](auto& items) {
      for (auto& item : items) item.file = files_.name(item.file);
    };
    name_files(launch.lines);
    name_files(launch.trace.ptx);
    name_files(launch.trace.requests);
    name_files(launch.log.lines);
    totals_.add(launch);
    ++progress_.finished_launches;
    progress_.running.reset();
    if (simulation_.on_launch) simulation_.on_launch(launch);
  }
  void take(const report::RunningLaunch& launch) { progress_.running = launch; }
  void take(const Finding& finding) { findings_.add(finding); }
  void take(report::EventTimeRead /*unused*/) { event_time_read_ = true; }
  void take(report::TimelineFull /*unused*/) { timeline_.cut_short = true; }
  // A script under `exec` may start many programs, each with a timeline's worth.
  void take(report::Span& span) {
    if (timeline_.spans.size() == report::kMostSpans) return take(report::TimelineFull{});
    timeline_.spans.push_back(std::move(span));
  }
  void take(const report::Usage& /*for_a_grader*/) {}
  void take(const report::CasePassed& /*for_a_grader*/) {}

  const Simulation& simulation_;
  SourceFiles& files_;
  std::string unfinished_line_;
  report::KernelTotals totals_;
  report::MergedFindings findings_;
  report::RunProgress progress_;
  report::Timeline timeline_;
  bool event_time_read_ = false;
};

void record_exit(Report& report, const Exit& exit) {
  report.exit_status = exit.status();
  report.signal = exit.signal;
  report.outcome = report::has_finding(report, "unsupported") ? Outcome::kUnsupported
                   : exit.timed_out                           ? Outcome::kTimeout
                   : exit.signal != 0                         ? Outcome::kCrashed
                                                              : Outcome::kExited;
}

}  // namespace

Report simulate(Command command, const Simulation& simulation, SourceFiles& files) {
  const Linkage linkage = read_linkage(command.arguments.at(0));
  if (std::vector<Finding> reasons = reasons_to_refuse(linkage); !reasons.empty()) {
    return report::never_started(report::kSimulatedDevice, std::move(reasons));
  }

  std::optional<TemporaryFolder> links;
  load_our_runtime(command, linkage, links);
  const auto text = [](const auto& number) { return number ? std::to_string(*number) : ""; };
  command.environment[report::kDescriptorVariable] = std::to_string(kReportDescriptor);
  command.environment[report::kFastVariable] = simulation.fast ? "1" : "";
  command.environment[report::kTraceVariable] = simulation.trace ? "1" : "";
  command.environment[report::kStepsVariable] = simulation.steps ? "1" : "";
  command.environment[report::kThreadsVariable] = text(simulation.threads);
  command.environment[report::kSeedVariable] = text(simulation.seed);
  RecordReader reader(simulation, files);
  command.sinks[kReportDescriptor] = [&](std::string_view records) { reader.read(records); };
  command.on_tick = [&](Seconds elapsed) { reader.tell_progress(elapsed); };

  const Exit exit = run(command);
  Report report = reader.finish();
  report.can_read_cpu_clock = can_read_cpu_clock(linkage);
  if (exit.timed_out && !report::has_finding(report, "timeout")) {
    report.findings.push_back(
        {.kind = "timeout",
         .message = fmt::format("after {} s the program was still running, but not in a kernel",
                                command.time_limit->count()),
         .help = "look for a host loop that never ends or a wait for input, or raise --timeout",
         .learn_more = "/glossary/endless-loop"});
  }
  record_exit(report, exit);
  return report;
}

Report run_on_gpu(const Command& command, const Gpu& gpu) {
  Report report{.device = gpu.name};
  record_exit(report, run(command));
  return report;
}

}  // namespace warpwise::toolchain
