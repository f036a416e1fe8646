#include "report/ladder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/csv_field.hpp"
#include "report/advice.hpp"
#include "report/names.hpp"
#include "report/text.hpp"

namespace warpwise::report {

void Ladder::add(const std::string& name, const Report& report) {
  Rung& rung = rungs.emplace_back(Rung{name});
  for (const Kernel& kernel : report.kernels) {
    rung.launches += kernel.launches;
    rung.counters += kernel.total.counters;
  }
}

bool is_set_up_kernel(const std::string& kernel) {
  return kernel.find("set_up_") != std::string::npos;
}

std::string ladder_table(const Ladder& ladder) {
  using enum Counter;
  std::vector<Row> rows{{"", "", "global", "shared", "bank", "", "", "warp", "active"},
                        {"rung", "launches", "sectors", "requests", "conflicts", "atomics",
                         "barriers", "instructions", "lanes"}};
  for (const auto& [name, launches, count] : ladder.rungs) {
    rows.push_back({printable(name), with_commas(launches),
                    with_commas(count[kGlobalLoadSectors] + count[kGlobalStoreSectors]),
                    with_commas(count[kSharedLoadRequests] + count[kSharedStoreRequests]),
                    with_commas(count[kSharedLoadConflicts] + count[kSharedStoreConflicts]),
                    with_commas(count[kAtomics]), with_commas(count[kBarriers]),
                    with_commas(count[kWarpInstructions]),
                    fmt::format("{:.1f}", active_lanes(count))});
  }
  return fmt::format("{} on the simulated H100, every rung verified\n{}\n",
                     printable(ladder.case_name),
                     fmt::join(align_columns(rows, "<>>>>>>>>"), "\n"));
}

std::string ladder_csv(const Ladder& ladder) {
  std::string csv = "case,variant,launches";
  for (std::size_t i = 0; i < kCounterCount; ++i) {
    csv += fmt::format(",{}", name(static_cast<Counter>(i)));
  }
  for (const Ladder::Rung& rung : ladder.rungs) {
    csv += fmt::format("\n{},{},{},{}", ::ladder::csv_field(printable(ladder.case_name)),
                       ::ladder::csv_field(printable(rung.name)), rung.launches,
                       fmt::join(rung.counters.values, ","));
  }
  return csv + '\n';
}

}  // namespace warpwise::report
