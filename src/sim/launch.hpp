// Runs the blocks of one grid, a slice of work at a time.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "sim/fault.hpp"
#include "sim/grid.hpp"

namespace warpwise::sim {

class Launch {
 public:
  // What is known of the work even when nobody observes it.
  struct Totals {
    u64 operations = 0;
    u64 global_bytes = 0;
    u64 longest_warp_cycles = 0;
    u64 all_blocks_cycles = 0;  // a block lasts as long as its last warp
  };

  Launch(Device& device, const Kernel& kernel, LaunchConfig config,
         std::vector<Observer*> observers = {});
  ~Launch();

  // Runs for some milliseconds. Call it until the launch has finished or faulted.
  Progress advance();

  [[nodiscard]] const LaunchConfig& config() const { return grid_.config; }
  [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
  [[nodiscard]] Totals totals() const;
  [[nodiscard]] u64 finished_blocks() const;

  // By site; empty unless the launch is observed. Site::tallied_at says where to look.
  [[nodiscard]] const std::vector<SiteTally>& tallies() const;

  // Where the resident warps stand.
  [[nodiscard]] std::vector<ThreadPosition> positions() const;

  // The same twice only if every resident warp is as it was, and no poll has seen anything new.
  [[nodiscard]] u64 fingerprint() const;

  // For a caller who knows that what the warps poll will never change.
  void end_as_deadlock();

 private:
  struct Worker;

  Worker& worker_of(unsigned thread);
  void work(Worker& worker, u64 operations);
  Progress run_slice(Worker& worker, u64 operations);
  bool admit(Worker& worker);
  bool claim_blocks(Worker& worker);

  Grid grid_;
  u64 block_count_;
  std::vector<std::unique_ptr<Worker>> workers_;
  bool warmed_up_ = false;

  std::atomic<bool> faulted_ = false;

  alignas(kLinePair) std::mutex mutex_;  // for all below
  u64 next_block_ = 0;
  u64 claimed_blocks_ = 0;  // those that workers hold, started or not
  std::vector<u32> wave_order_;
  std::optional<Fault> fault_;
};

}  // namespace warpwise::sim
