#include "cudart/queue/virtual_clock.hpp"

#include <map>

#include "analysis/h100_constants.hpp"
#include "analysis/names.hpp"
#include "cudart/host/call.hpp"
#include "cudart/host/reporter.hpp"
#include "cudart/queue/costs.hpp"

namespace warpwise::cudart {
namespace {

Schedule schedule({.crossing_ns = h100::kCrossingNs, .start_gap_ns = h100::kStartGapNs});
std::size_t spans_asked_for = 0;

// A kernel that has yet to run is taken to be like the latest of its launches that has.
struct LatestLaunch {
  std::uint64_t number = 0;
  Demand demand;
};
std::map<const sim::Kernel*, LatestLaunch> latest_launches;

// Null once the timeline is full.
std::shared_ptr<report::Span> draw_when_placed(Job& job) {
  if (spans_asked_for++ == report::kMostSpans) send(report::TimelineFull{});
  if (spans_asked_for > report::kMostSpans) return nullptr;
  auto span = std::make_shared<report::Span>();
  job.on_placed = [span](const Job& placed) {
    if (placed.finish_ns == placed.start_ns) return;
    span->start_ms = placed.start_ns / kNsPerMs;
    span->end_ms = placed.finish_ns / kNsPerMs;
    if (!span->is_on_host())
      span->alone_ms = (placed.demand.busy_ns + placed.demand.tail_ns) / kNsPerMs;
    send(*span);
  };
  return span;
}

JobPointer host_job(const char* kind, const Demand& demand) {
  auto job = std::make_shared<Job>(Job{.demand = demand});
  if (const std::shared_ptr<report::Span> span = draw_when_placed(*job)) {
    *span = {.kind = kind, .name = call_name()};
  }
  return job;
}

JobPointer waiting_job(Waiter waiter) {
  constexpr Demand kSynchronization{.busy_ns = h100::kIdleWaitNs, .tail_ns = h100::kWakeNs};
  return host_job("wait", waiter == Waiter::kProgram ? kSynchronization : Demand{});
}

JobNumbers numbers_of(const WorkList& list) {
  JobNumbers numbers;
  for (const WorkPointer& work : list) {
    if (work && !work->job->placed) numbers.push_back(work->number);
  }
  return numbers;
}

report::Span span_of_copy(const Copy& copy) {
  const auto end = [](Place place) { return on_host(place) ? "host" : "device"; };
  const bool pageable = copy.from_place == Place::kPageable || copy.to_place == Place::kPageable;
  const bool crosses = on_host(copy.from_place) || on_host(copy.to_place);
  const Demand demand = demand_of_copy(copy);
  const bool is_short = demand.busy_ns < (crosses ? 2 * h100::kCopyNs : demand.tail_ns);
  return {.kind = "copy",
          .name = std::string(end(copy.from_place)) + " to " + end(copy.to_place),
          .bound = is_short   ? "launch"
                   : pageable ? "pageable"
                   : crosses  ? "pcie"
                              : "dram",
          .bytes = bytes_in(copy.extent)};
}

report::Span span_of_work(const Action& action) {
  if (const auto* copy = std::get_if<Copy>(&action)) return span_of_copy(*copy);
  if (const auto* fill = std::get_if<Fill>(&action)) {
    const Demand demand = demand_of(action);
    return {.kind = "fill",
            .name = "memset",
            .bound = demand.busy_ns < demand.tail_ns ? "launch" : "dram",
            .bytes = bytes_in(fill->extent)};
  }
  if (const auto* call = std::get_if<KernelCall>(&action)) {
    return {.kind = "kernel", .name = analysis::kernel_name(call->kernel->name)};
  }
  return {.kind = "host-function", .name = "host function"};
}

Demand routed(const Work& work, const Demand& demand) {
  return work.route.graph_launch != 0 ? in_graph(demand) : demand;
}

}  // namespace

void time_call(double call_ns) { schedule.call(host_job("call", {.busy_ns = call_ns})); }

void time_wait(const WorkList& targets, Waiter waiter) {
  schedule.call(waiting_job(waiter), numbers_of(targets));
}

void time_wait_for_all(Waiter waiter) { schedule.call_awaiting_all(waiting_job(waiter)); }

void time_queueing(Work& work) {
  work.job = std::make_shared<Job>(
      Job{.number = work.number, .demand = routed(work, demand_of(work.action))});
  if (const auto* call = std::get_if<KernelCall>(&work.action)) {
    const auto latest = latest_launches.try_emplace(call->kernel, 0, work.job->demand).first;
    work.job->likely = &latest->second.demand;
  }
  if (!std::holds_alternative<Marker>(work.action)) work.span = draw_when_placed(*work.job);
  if (work.span) {
    *work.span = span_of_work(work.action);
    work.span->stream = work.route.stream;
    work.span->graph_launch = work.route.graph_launch;
  }
  schedule.queue(work.job, numbers_of(work.after));
}

void settle_cost(Work& work) { schedule.settle(*work.job, work.job->demand); }

void settle_cost(Work& work, const report::Launch& launch) {
  const Demand demand = routed(work, demand_of(launch));
  if (work.span) work.span->bound = name(report::bound_of(launch.estimate));
  LatestLaunch& latest = latest_launches[std::get<KernelCall>(work.action).kernel];
  if (work.number > latest.number) latest = {work.number, demand};
  schedule.settle(*work.job, demand);
}

void settle_as_dropped(Work& work) { schedule.settle(*work.job, {}); }

double finish_ns_of(const Work& work) {
  schedule.foresee(*work.job);
  return work.job->finish_ns;
}

double catch_up_clock() {
  schedule.play();
  return schedule.now_ns();
}

}  // namespace warpwise::cudart
