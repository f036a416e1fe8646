// Follows a launch through the caches, and sums what it asks of each part of the card.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "analysis/counters.hpp"
#include "analysis/estimate/caches.hpp"
#include "analysis/estimate/instruction_costs.hpp"
#include "report/estimate.hpp"
#include "sim/launch.hpp"

namespace warpwise::analysis {

// What the estimate carries from one launch or copy to the next.
struct EstimateMemory {
  L2Cache l2;
  sim::u32 blocks_started = 0;
  std::map<std::shared_ptr<const sim::Program>, InstructionCosts> costs;
};

// All that is known of a launch that nobody observed: every byte counts as one from DRAM.
report::Demands unobserved_demands(const sim::Launch& launch);

class DemandObserver final : public sim::Observer {
 public:
  DemandObserver(EstimateMemory& memory, const sim::Kernel& kernel,
                 const sim::LaunchConfig& config);

  void on_block_start(const sim::WarpId& block) override;
  void on_access(const sim::WarpId& warp, const sim::AccessEvent& event) override;
  void on_fence(const sim::WarpId& warp, const sim::FenceEvent& event) override;
  void on_barrier_release(const sim::WarpId& block, unsigned barrier) override;

  [[nodiscard]] report::Demands demands(const sim::Launch& launch,
                                        const CounterObserver& counters) const;

 private:
  struct Batch {
    sim::u32 number = 0;
    sim::u32 last_site = 0;
    sim::u32 last_run = 0;  // of that site: one instruction can make several accesses
    sim::u32 cycles = 0;
  };
  struct WarpState {
    sim::u64 waited = 0;   // in cycles
    sim::u32 fetched = 0;  // sectors, into the L1 cache
    std::array<Batch, 4> batches{};
  };
  struct Seat {
    sim::u32 first_reader = 0;  // its warps' numbers in CachedLine::reader start here
    std::vector<WarpState> warps;

    [[nodiscard]] sim::u64 longest_wait() const;
  };
  enum class Alignment : sim::u8 { kUnknown, kAligned, kUnaligned };

  // The first two return how many cycles the answer takes.
  double load(const sim::WarpId& warp, const sim::AccessEvent& event);
  double global_atomic(const sim::AccessEvent& event);
  void store(const sim::AccessEvent& event);
  void shared_atomic(const sim::AccessEvent& event);
  void wait(WarpState& warp, const sim::AccessEvent& event, double cycles);

  EstimateMemory& memory_;
  const sim::Program& program_;
  const InstructionCosts& costs_;
  sim::u32 warps_per_block_;
  sim::u32 l1_sectors_per_warp_;
  std::vector<Seat> seats_;
  std::vector<Alignment> alignments_;  // by site, of the shared loads that may join
  std::vector<double> atomic_queues_ns_;
  report::Demands demands_;
};

}  // namespace warpwise::analysis
