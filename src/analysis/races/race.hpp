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

    [[nodiscard]] sim::SourceLine line() const { return user_line(thread.source); }
    [[nodiscard]] bool writes() const { return kind != sim::AccessKind::kLoad; }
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
  [[nodiscard]] bool both_write() const { return sides[0].writes() && sides[1].writes(); }
  [[nodiscard]] bool is_on_one_line() const { return sides[0].line() == sides[1].line(); }

  // Threads run one and the same store on one cell.
  [[nodiscard]] bool is_pile_up() const { return both_write() && is_on_one_line(); }

  [[nodiscard]] bool is_within_graph() const {
    return sides[0].graph_launch != 0 && sides[0].graph_launch == sides[1].graph_launch;
  }
};

Race::Side side_of(const LaunchHistory& history, const AccessRecord& record, unsigned lane);

// Races that share a source line are taken for one mistake, and give one finding.
std::vector<report::Finding> race_findings(const std::vector<const Race*>& races,
                                           const HostStackOf& host_stack_of);

}  // namespace warpwise::analysis
