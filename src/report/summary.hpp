// The sentences that sum a report up, in the terminal and on the page alike.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/report.hpp"

namespace warpwise::report {

inline constexpr std::string_view kPtxCountsRemark =
    "Counts are for the PTX. A card can merge neighbouring shared accesses.";

struct Verdict {
  std::string text;  // "1 error on the simulated H100"
  bool passed = false;
};

Verdict verdict(const Report& report);

// "3 launches, each 2x8 blocks of 32x8 threads"
std::string launches_text(const Kernel& kernel);

// "12 µs a launch, bound by DRAM"
std::string estimate_text(const Kernel& kernel);

// What a reader must know in order not to trust the report too far.
std::vector<std::string_view> remarks(const Report& report);

}  // namespace warpwise::report
