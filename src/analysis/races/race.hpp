// Two accesses that race, as facts, and their words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/races/access_record.hpp"
#include "analysis/races/launch_history.hpp"
#include "analysis/wording.hpp"
#include "sim/program.hpp"

namespace warpwise::analysis {

struct Race {
  // The first three are only warnings.
  enum class Kind : sim::u8 { kSameValue, kVolatileLanes, kUnfenced, kNarrowScope, kPlain };
  enum class Reach : sim::u8 { kWarp, kBlock, kGrid, kStreams };

  struct Side {
    const sim::Program* program = nullptr;  // null for a copy or a fill, which has an origin
    sim::u32 origin = 0;
    std::string kernel;
    sim::ThreadPosition thread;
    sim::AccessKind kind = sim::AccessKind::kLoad;
    sim::u32 site = 0;
    bool is_plain = true;
    sim::u64 graph_launch = 0;
  };

  Kind kind = Kind::kPlain;
  Reach reach = Reach::kWarp;
  std::array<Side, 2> sides;  // as they ran
  ptx::Space space = ptx::Space::kGlobal;
  sim::Region region;
  std::optional<sim::u64> element;  // unknown for a copy
  bool is_scalar = false;
  sim::u64 count = 0;

  [[nodiscard]] bool is_error() const { return kind >= Kind::kNarrowScope; }
};

Race::Side side_of(const LaunchHistory& history, const AccessRecord& record, unsigned lane);

// Races that share a source line are taken for one mistake, and give one finding.
std::vector<report::Finding> race_findings(const std::vector<const Race*>& races,
                                           const HostStackOf& host_stack_of);

}  // namespace warpwise::analysis
