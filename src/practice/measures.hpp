// What a budget can limit. docs/exercises.md defines each measure.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "report/usage.hpp"

namespace warpwise::practice {

// Besides those of measure_names(): "ptx:" and the start of a mnemonic, or a runtime call's name.
bool is_measure(const std::string& name);
std::vector<std::string> measure_names();

// "1,400 sectors", "1 call of cudaMalloc"
std::string amount_text(const std::string& measure, std::uint64_t amount);

// The course's page on it, or nothing.
std::string page_about(const std::string& measure);

// Its parts, one for each place in the source, largest first.
std::vector<report::Spending> spent_by_line(const report::Usage& usage, const std::string& measure);
std::uint64_t spent(const report::Usage& usage, const std::string& measure);

}  // namespace warpwise::practice
