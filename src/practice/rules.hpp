// What a right answer must also keep to: it runs on the device, in parallel, and within budget.
#pragma once

#include <optional>
#include <vector>

#include "practice/verdict.hpp"

namespace warpwise::practice {

// These findings' locations have yet to be placed.
std::optional<report::Finding> find_host_work(const Exercise& exercise, const report::Usage& usage);
std::optional<report::Finding> find_serial_work(const report::Usage& usage);
report::Finding missed_budget(const Cost& cost, const report::Usage& usage);

// For an answer that came out right although no kernel ran.
report::Finding needless_kernels(const report::Usage& usage);

std::vector<Cost> costs_of(const Exercise& exercise, const report::Usage& usage);

}  // namespace warpwise::practice
