#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "report/report.hpp"

namespace warpwise::toolchain {

std::optional<std::filesystem::path> find_symbolizer();

// Gives each location that has a host stack the innermost line of the user's own code, and drops
// the stack. Without llvm-symbolizer or debug information a location stays as it is.
void resolve_host_lines(std::vector<report::Finding>& findings);

}  // namespace warpwise::toolchain
