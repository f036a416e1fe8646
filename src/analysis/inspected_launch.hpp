// A launch with its observers: all that the runtime needs to run a kernel and report on it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "analysis/run_checks.hpp"
#include "analysis/wording.hpp"
#include "report/report.hpp"
#include "sim/device.hpp"
#include "sim/fault.hpp"
#include "sim/kernel.hpp"
#include "sim/launch_config.hpp"
#include "sim/observer.hpp"

namespace warpwise::sim {
class Launch;
}

namespace warpwise::analysis {

class StepBudget;
class TraceBudget;

struct Inspection {
  RunChecks& checks;
  WorkOrder order;
  TraceBudget* trace_budget = nullptr;  // given one, the record holds a trace
  sim::Observer* guest = nullptr;       // one more observer, which the caller owns
  StepBudget* step_budget = nullptr;    // given one, the record holds a log of steps
  sim::Observer* meter = nullptr;       // a grader's observer, which the caller owns too
};

class InspectedLaunch {
 public:
  // Without an inspection there are no observers.
  InspectedLaunch(sim::Device& device, const sim::Kernel& kernel, sim::LaunchConfig config,
                  const Inspection* inspection);
  ~InspectedLaunch();

  // Runs for some milliseconds. Call it until the launch has finished or faulted.
  sim::Progress advance();

  // For a launch that waits: true if, left alone, it would wait for ever. It takes a few calls,
  // with advances between them, to tell; and it needs an inspection.
  bool is_stalled();
  void end_as_deadlock();

  [[nodiscard]] const sim::Launch& launch() const;

  // Null unless the launch has faulted.
  [[nodiscard]] const sim::Fault* fault() const;

  [[nodiscard]] report::RunningLaunch running_record() const;
  [[nodiscard]] report::Launch record() const;
  [[nodiscard]] std::vector<report::Finding> findings(const HostStackOf& host_stack_of) const;

  // Says where the warps of an unfinished launch stand.
  [[nodiscard]] report::Finding timeout_finding() const;

 private:
  struct Observers;
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace warpwise::analysis
