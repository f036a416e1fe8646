// Checks that all threads of a block reach the same __syncthreads().
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/wording.hpp"
#include "sim/context.hpp"

namespace warpwise::analysis {

class BarrierChecker final : public sim::Observer {
 public:
  explicit BarrierChecker(const std::string& kernel) : kernel_(kernel) {}

  void on_block_start(const sim::WarpId& block) override;
  void on_access(const sim::WarpId& warp, const sim::AccessEvent& event) override {
    Warp& state = blocks_[warp.seat].warps[warp.warp];
    state.last_access = event.op;
    state.last_lanes = event.lanes;
  }
  void on_meeting(const sim::WarpId& warp, const sim::MeetingEvent& event) override;

  void on_barrier_release(const sim::WarpId& block, unsigned barrier) override;
  void on_exit(const sim::WarpId& warp, sim::LaneMask lanes) override;

  [[nodiscard]] const FindingsBySite& findings() const { return by_site_; }

 private:
  // Some lanes of a warp, at a barrier or at their last access before they ended.
  struct Party {
    const sim::Op* op = nullptr;
    sim::u32 warp = 0;
    sim::LaneMask lanes = 0;
  };
  struct Warp {
    const sim::Op* last_access = nullptr;
    sim::LaneMask last_lanes = 0;
  };
  struct Block {
    std::array<Warp, sim::kWarpSize> warps{};
    std::vector<Party> waiting;  // one for each different barrier
    std::vector<Party> ended;    // since the last barrier
    bool is_reported = false;    // what follows a first mistake says nothing new
  };

  void note(Block& block, const Party& party);
  bool lies_beyond(const sim::Op& op, const sim::Op& barrier);
  [[nodiscard]] report::Location locate(const sim::WarpId& block, const Party& party,
                                        const char* deed) const;
  void report(const sim::WarpId& block, const Party& waiting, const Party& other, bool other_waits);

  const std::string& kernel_;
  const sim::Grid* grid_ = nullptr;
  std::vector<Block> blocks_;  // by seat
  std::map<std::pair<const sim::Op*, const sim::Op*>, bool> beyond_;
  std::optional<bool> may_return_;  // looked up once a thread ends before a barrier
  FindingsBySite by_site_;
};

}  // namespace warpwise::analysis
