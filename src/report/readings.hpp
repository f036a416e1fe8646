// An experiment's results, as its program writes them, and their tables for the terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/report.hpp"

namespace warpwise::report {

struct Reading {
  std::string quantity;
  std::string series;
  std::string parameter;  // empty, like x, if the series is a single reading
  std::string x;
  std::string x_unit;
  std::string unit;
  double median = 0;
  double p10 = 0;
  double p90 = 0;
  std::string machine;  // the card, its driver and the toolkit
};

// Throws std::runtime_error, naming `origin`, if the text has no rows or is not in the layout.
std::vector<Reading> parse_readings(std::string_view csv, const std::string& origin);

// A table of medians for each quantity.
std::string readings_tables(const std::vector<Reading>& readings);

// False for those that prepare a reading or check it: set_up_... and check_...
bool is_measured_kernel(const std::string& kernel);

// Shares the launches of a small run among its readings, by the marks that the harness launches.
class ReadingCounts {
 public:
  void add(const Launch& launch);

  // A row for each reading that launched a kernel. Throws if a name is not a counter's.
  std::string table(const std::vector<Reading>& readings,
                    const std::vector<std::string>& counter_names) const;

 private:
  std::vector<Counters> finished_;
  Counters current_;
};

}  // namespace warpwise::report
