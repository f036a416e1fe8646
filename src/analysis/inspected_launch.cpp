#include "analysis/inspected_launch.hpp"

#include <algorithm>
#include <optional>

#include "analysis/barrier_checker.hpp"
#include "analysis/counters.hpp"
#include "analysis/estimate/demand_observer.hpp"
#include "analysis/estimate/time_estimate.hpp"
#include "analysis/fault_finding.hpp"
#include "analysis/mask_checker.hpp"
#include "analysis/names.hpp"
#include "analysis/races/race_checker.hpp"
#include "analysis/stall_checker.hpp"
#include "analysis/step_logger.hpp"
#include "analysis/trace.hpp"
#include "analysis/undefined/undefined_checker.hpp"
#include "sim/launch.hpp"

namespace warpwise::analysis {

struct InspectedLaunch::Observers {
  Observers(const sim::Device& device, const sim::Kernel& kernel, const std::string& name,
            const sim::LaunchConfig& config, const Inspection& inspection)
      : sites(*kernel.program),
        counters(*kernel.program),
        demands(inspection.checks.estimates, kernel, config),
        races(inspection.checks.launches,
              inspection.checks.launches.begin({kernel.program, name, config.grid, config.block},
                                               inspection.order),
              inspection.order.after, sites),
        undefined(inspection.checks.sources, name, *kernel.program, config, sites),
        barriers(name),
        masks(name),
        guest(inspection.guest),
        meter(inspection.meter) {
    if (inspection.trace_budget != nullptr)
      tracer.emplace(*inspection.trace_budget, device.memory, kernel, config);
    if (inspection.step_budget != nullptr)
      logger.emplace(*inspection.step_budget, *kernel.program, sites);
  }

  std::vector<sim::Observer*> list() {
    std::vector<sim::Observer*> all = {&counters, &demands, &races, &undefined,
                                       &barriers, &masks,   &stalls};
    if (tracer) all.push_back(&*tracer);
    if (logger) all.push_back(&*logger);
    if (guest != nullptr) all.push_back(guest);
    if (meter != nullptr) all.push_back(meter);
    return all;
  }

  // Threads that part at a barrier also race and read what is not there, which needs no telling.
  std::vector<report::Finding> findings(const HostStackOf& host_stack_of) {
    std::vector<report::Finding> all;
    for (const FindingsBySite* by_site : {&barriers.findings(), &masks.findings()}) {
      for (const auto& [site, finding] : *by_site) all.push_back(finding);
    }
    const auto append = [&all](const std::vector<report::Finding>& more) {
      all.insert(all.end(), more.begin(), more.end());
    };
    const auto is_error = [](const report::Finding& finding) {
      return finding.severity == report::Severity::kError;
    };
    if (std::none_of(all.begin(), all.end(), is_error)) append(races.findings(host_stack_of));
    append(undefined.findings(all, host_stack_of));
    return all;
  }

  UserSites sites;
  CounterObserver counters;
  DemandObserver demands;
  RaceChecker races;
  UndefinedChecker undefined;
  BarrierChecker barriers;
  MaskChecker masks;
  StallChecker stalls;
  std::optional<TraceObserver> tracer;
  std::optional<StepLogger> logger;
  sim::Observer* guest;
  sim::Observer* meter;
};

struct InspectedLaunch::State {
  State(sim::Device& device, const sim::Kernel& kernel, sim::LaunchConfig config,
        const Inspection* inspection)
      : full_name(kernel_name(kernel.name)),
        name(brief_name(full_name)),
        observers(inspection != nullptr
                      ? std::make_unique<Observers>(device, kernel, name, config, *inspection)
                      : nullptr),
        launch(device, kernel, std::move(config),
               observers ? observers->list() : std::vector<sim::Observer*>()) {}

  std::string full_name;
  std::string name;
  std::unique_ptr<Observers> observers;
  sim::Launch launch;
};

InspectedLaunch::InspectedLaunch(sim::Device& device, const sim::Kernel& kernel,
                                 sim::LaunchConfig config, const Inspection* inspection)
    : state_(std::make_unique<State>(device, kernel, std::move(config), inspection)) {}

InspectedLaunch::~InspectedLaunch() = default;

sim::Progress InspectedLaunch::advance() {
  const sim::Progress progress = state_->launch.advance();
  Observers* observers = state_->observers.get();
  if (observers != nullptr && observers->logger) observers->logger->end_instruction();
  return progress;
}

bool InspectedLaunch::is_stalled() {
  return state_->observers && state_->observers->stalls.repeats(state_->launch.fingerprint());
}

void InspectedLaunch::end_as_deadlock() { state_->launch.end_as_deadlock(); }

const sim::Launch& InspectedLaunch::launch() const { return state_->launch; }

const sim::Fault* InspectedLaunch::fault() const {
  const std::optional<sim::Fault>& fault = state_->launch.fault();
  return fault ? &*fault : nullptr;
}

report::RunningLaunch InspectedLaunch::running_record() const {
  return {state_->name, state_->launch.finished_blocks(), state_->launch.config().grid.volume()};
}

report::Launch InspectedLaunch::record() const {
  const sim::LaunchConfig& config = state_->launch.config();
  const Observers* observers = state_->observers.get();
  const report::Demands demands =
      observers != nullptr ? observers->demands.demands(state_->launch, observers->counters)
                           : unobserved_demands(state_->launch);
  const report::BoundTimes bounds_ms = bound_times_ms(demands);
  report::Launch record{.kernel = state_->full_name,
                        .grid = {config.grid.x, config.grid.y, config.grid.z},
                        .block = {config.block.x, config.block.y, config.block.z},
                        .estimated_ms = estimate_ms(bounds_ms),
                        .estimate = {bounds_ms, demands}};
  if (observers != nullptr) {
    observers->counters.add_to(record, state_->launch.tallies());
    if (observers->tracer) record.trace = observers->tracer->trace();
    if (observers->logger) record.log = observers->logger->log();
  }
  return record;
}

std::vector<report::Finding> InspectedLaunch::findings(const HostStackOf& host_stack_of) const {
  std::vector<report::Finding> findings;
  if (state_->observers) findings = state_->observers->findings(host_stack_of);
  if (const sim::Fault* ending = fault()) {
    findings.push_back(finding_for(*ending, state_->name, host_stack_of));
  }
  return findings;
}

report::Finding InspectedLaunch::timeout_finding() const {
  return unfinished_kernel_finding(state_->name, state_->launch.positions());
}

}  // namespace warpwise::analysis
