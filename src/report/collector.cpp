#include "report/collector.hpp"

#include <algorithm>

#include "report/advice.hpp"
#include "report/names.hpp"

namespace warpwise::report {
namespace {

std::uint64_t volume(const std::array<std::uint32_t, 3>& shape) {
  return std::uint64_t{shape[0]} * shape[1] * shape[2];
}

}  // namespace

void KernelTotals::add(const Launch& launch) {
  const auto [position, is_new] = positions_.try_emplace(launch.kernel, entries_.size());
  if (is_new) {
    entries_.push_back({{.total = {.kernel = launch.kernel,
                                   .grid = launch.grid,
                                   .block = launch.block,
                                   .occupancy = launch.occupancy,
                                   .declared_local_bytes = launch.declared_local_bytes,
                                   .for_debugging = launch.for_debugging}}});
  }
  auto& [kernel, lines_by_file] = entries_[position->second];

  kernel.shapes_vary |= launch.grid != kernel.total.grid || launch.block != kernel.total.block;
  kernel.launches += 1;
  kernel.blocks += volume(launch.grid);
  kernel.warps += volume(launch.grid) * ((volume(launch.block) + 31) / 32);
  kernel.threads += volume(launch.grid) * volume(launch.block);
  kernel.total.counters += launch.counters;
  kernel.total.estimated_ms += launch.estimated_ms;
  kernel.total.estimate.bounds_ms += launch.estimate.bounds_ms;
  for (const LineCounters& line : launch.lines) {
    auto& [counters, symptoms] = lines_by_file[line.file][line.line];
    counters += line.counters;
    symptoms += line.symptoms;
  }
  Trace& trace = kernel.total.trace;
  trace.ptx.insert(trace.ptx.end(), launch.trace.ptx.begin(), launch.trace.ptx.end());
  trace.requests.insert(trace.requests.end(), launch.trace.requests.begin(),
                        launch.trace.requests.end());
}

std::vector<Kernel> KernelTotals::kernels() const {
  std::vector<Kernel> kernels;
  for (const Entry& entry : entries_) {
    Kernel& kernel = kernels.emplace_back(entry.kernel);
    for (const auto& [file, lines] : entry.lines_by_file) {
      for (const auto& [line, counts] : lines) {
        kernel.total.lines.push_back({file, line, counts.first, counts.second});
      }
    }
    kernel.notes = advise(kernel);
  }
  return kernels;
}

void MergedFindings::add(const Finding& finding) {
  std::vector<Place> places(finding.locations.size());
  std::transform(finding.locations.begin(), finding.locations.end(), places.begin(),
                 [](const Location& at) {
                   return Place{at.file, at.line, at.host_stack};
                 });
  // With no place to go by, only the message tells two findings apart.
  const bool placed = std::any_of(places.begin(), places.end(),
                                  [](const Place& place) { return place != Place{}; });
  const auto [position, is_new] = positions_.try_emplace(
      {finding.kind, finding.severity, places, placed ? "" : finding.message}, findings_.size());
  if (is_new) {
    link_to_glossary(findings_.emplace_back(finding));
  } else {
    findings_[position->second].count += finding.count;
  }
}

Report never_started(std::string device, std::vector<Finding> reasons) {
  for (Finding& reason : reasons) link_to_glossary(reason);
  return {.device = std::move(device),
          .outcome = reasons.empty() ? Outcome::kCompileError : Outcome::kUnsupported,
          .exit_status = kCannotRun,
          .findings = std::move(reasons)};
}

int exit_code(const Report& report) {
  constexpr int kTimedOut = 124;
  if (report.outcome == Outcome::kCompileError || report.outcome == Outcome::kUnsupported) {
    return kCannotRun;
  }
  if (report.outcome == Outcome::kTimeout) return kTimedOut;
  if (report.exit_status != 0) return report.exit_status;
  return count_findings(report, Severity::kError) > 0 ? 1 : 0;
}

std::size_t count_findings(const Report& report, Severity severity) {
  return std::count_if(report.findings.begin(), report.findings.end(),
                       [&](const Finding& finding) { return finding.severity == severity; });
}

bool has_finding(const Report& report, std::string_view kind) {
  return std::any_of(report.findings.begin(), report.findings.end(),
                     [&](const Finding& finding) { return finding.kind == kind; });
}

}  // namespace warpwise::report
