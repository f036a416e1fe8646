#include "cudart/memory/machine_memory.hpp"

#include <sys/sysinfo.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <limits>
#include <string>

namespace warpwise::cudart {
namespace {

std::size_t limit_in(const std::filesystem::path& file) {
  std::size_t bytes = 0;
  return std::ifstream(file) >> bytes ? bytes : std::numeric_limits<std::size_t>::max();
}

// A container or a batch job is held to the limit of its control group, and of those above it.
std::size_t limit_of_control_groups() {
  const std::filesystem::path root = "/sys/fs/cgroup";
  std::size_t limit = limit_in(root / "memory/memory.limit_in_bytes");
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    if (!line.starts_with("0::/")) continue;
    std::filesystem::path group = root;
    limit = std::min(limit, limit_in(group / "memory.max"));
    for (const auto& part : std::filesystem::path(line.substr(4))) {
      limit = std::min(limit, limit_in((group /= part) / "memory.max"));
    }
  }
  return limit;
}

}  // namespace

std::size_t machine_memory_bytes() {
  static const std::size_t bytes = [] {
    struct sysinfo machine {};
    sysinfo(&machine);
    const std::size_t whole = std::min<std::size_t>(
        (machine.totalram + machine.totalswap) * machine.mem_unit, limit_of_control_groups());
    return whole / 8 * 7;  // the system and the program's own code need some too
  }();
  return bytes;
}

}  // namespace warpwise::cudart
