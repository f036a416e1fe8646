// Measures for a grader what the report's counters leave out, and so what could hide a cost.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_set>
#include <vector>

#include "report/usage.hpp"
#include "sim/device.hpp"
#include "sim/launch.hpp"
#include "sim/program.hpp"

namespace warpwise::analysis {

// What all launches of a run share. A step is about the time that a plain instruction takes to
// simulate, but is the same on every machine.
struct MeterTotals {
  std::uint64_t steps = 0;
  std::uint64_t step_limit = 0;
  std::unordered_set<std::uint32_t> values_not_loaded;  // each goes once a kernel loads it

  [[nodiscard]] bool is_exhausted() const { return steps > step_limit; }
};

class Meter final : public sim::Observer {
 public:
  // Interrupts the device when the steps run out.
  Meter(sim::Device& device, const sim::Program& program, MeterTotals& totals);

  void on_block_start(const sim::WarpId& block) override;
  void on_access(const sim::WarpId& warp, const sim::AccessEvent& event) override;
  void on_meeting(const sim::WarpId& warp, const sim::MeetingEvent& event) override;
  void on_preemption(const sim::Context& context) override;
  void on_exit(const sim::WarpId& warp, sim::LaneMask lanes) override;

  // Adds the instructions since the last call to the steps.
  void count_instructions(const std::vector<sim::SiteTally>& tallies);

  // What belongs to no line of the kernel has no location.
  [[nodiscard]] std::vector<report::Spending> spendings(const sim::Launch& launch) const;

 private:
  struct SiteCosts {
    std::uint64_t steps_each = 0;
    std::uint64_t global_atomics = 0;
    std::uint64_t global_atomic_requests = 0;
    std::uint64_t global_atomic_sectors = 0;
    std::uint64_t shared_atomics = 0;
    std::uint64_t shared_atomic_requests = 0;
    std::uint64_t shared_atomic_conflicts = 0;
    std::uint64_t bytes_from_host = 0;
    std::uint64_t bytes_to_host = 0;
  };
  using BlockAccesses = std::array<sim::Lanes<std::uint32_t>, 32>;

  void add_steps(std::uint64_t steps);
  void note_atomic(const sim::AccessEvent& event);
  void note_global(const sim::WarpId& warp, const sim::AccessEvent& event);
  void note_host_memory(const sim::AccessEvent& event, sim::Address address);
  void note_values(const sim::AccessEvent& event);

  sim::Device& device_;
  const sim::Program& program_;
  MeterTotals& totals_;
  std::vector<SiteCosts> sites_;
  std::vector<BlockAccesses> accesses_by_seat_;
  std::uint64_t accesses_ = 0;
  std::uint64_t meetings_ = 0;
  std::uint32_t busiest_thread_ = 0;
  std::uint64_t instruction_steps_ = 0;
  std::unordered_set<sim::Address> host_places_read_;
  std::unordered_set<sim::Address> host_places_written_;
};

}  // namespace warpwise::analysis
