// Folds a stream of records into a Report whose size does not depend on the length of the run.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "report/report.hpp"

namespace warpwise::report {

// For bad usage, a compile error or an unsupported feature.
inline constexpr int kCannotRun = 2;

class KernelTotals {
 public:
  void add(const Launch& launch);

  // In order of first launch, with lines sorted and notes attached.
  std::vector<Kernel> kernels() const;

 private:
  struct Entry {
    Kernel kernel;
    std::map<std::string, std::map<int, std::pair<Counters, Symptoms>>> lines_by_file;
  };

  std::vector<Entry> entries_;
  std::map<std::string, std::size_t> positions_;
};

// Findings of one kind at the same locations are one bug: the first stands for all, with a count.
class MergedFindings {
 public:
  void add(const Finding& finding);
  const std::vector<Finding>& findings() const { return findings_; }

 private:
  using Place = std::tuple<std::string, int, std::vector<HostFrame>>;
  using Identity = std::tuple<std::string, Severity, std::vector<Place>, std::string>;

  std::vector<Finding> findings_;
  std::map<Identity, std::size_t> positions_;
};

// The report of a program that is refused for these reasons or, given none, does not compile.
Report never_started(std::string device, std::vector<Finding> reasons);

// What `warpwise run` and `warpwise exec` exit with.
int exit_code(const Report& report);

std::size_t count_findings(const Report& report, Severity severity);
bool has_finding(const Report& report, std::string_view kind);

}  // namespace warpwise::report
