#include "cudart/queue/checks.hpp"

#include <map>

#include "analysis/step_logger.hpp"
#include "analysis/trace.hpp"
#include "cudart/host/host_platform.hpp"
#include "cudart/host/reporter.hpp"
#include "cudart/queue/early_access.hpp"

namespace warpwise::cudart {
namespace {

analysis::RunChecks run_checks;
analysis::TraceBudget trace_budget;
analysis::StepBudget step_budget;

// Work runs only when the host waits for it, so the host knows of all that has finished.
analysis::Clock finished_work;
std::map<std::uint64_t, std::uint64_t> unfinished_by_chain;

analysis::Clock clock_after(const Work& work) {
  analysis::Clock clock = work.follows;
  clock.join(analysis::Clock::of_work(work.route.chain, work.number));
  return clock;
}

analysis::WorkOrder order_of(const Work& work) {
  return {work.route.chain, work.number, work.follows, unfinished_by_chain.size() == 1,
          work.route.graph_launch};
}

analysis::Box box_of(const Rows& rows, Place place) {
  const sim::Region* region =
      place == Place::kPageable ? nullptr : device().memory.find(rows.address);
  return {region, rows.address, rows.pitch, rows.rows_per_slice};
}

}  // namespace

void note_submitted(Work& work) {
  if (settings().fast) return;
  work.follows = finished_work;
  for (const WorkPointer& earlier : work.after) work.follows.join(clock_after(*earlier));
  ++unfinished_by_chain[work.route.chain];
}

void note_finished(const Work& work) {
  if (settings().fast) return;
  finished_work.join(clock_after(work));
  if (--unfinished_by_chain[work.route.chain] == 0) unfinished_by_chain.erase(work.route.chain);
}

void note_transfer(const Work& work) {
  if (settings().fast) return;
  analysis::Transfer transfer{.order = order_of(work)};
  cudaExtent extent{};
  if (const auto* copy = std::get_if<Copy>(&work.action)) {
    transfer.to = box_of(copy->to, copy->to_place);
    transfer.from = box_of(copy->from, copy->staged.empty() ? copy->from_place : Place::kPageable);
    transfer.origin = copy->origin;
    extent = copy->extent;
  } else if (const auto* fill = std::get_if<Fill>(&work.action)) {
    transfer.to = box_of(fill->to, fill->place);
    transfer.origin = fill->origin;
    extent = fill->extent;
  }
  transfer.extent = {extent.width, extent.height, extent.depth};
  for (const report::Finding& finding : run_checks.note(transfer, host_stack_of)) send(finding);
}

void excuse_unwritten_memory() { run_checks.sources.excuse_unwritten_memory(); }

std::optional<analysis::Inspection> inspection_for(const Work& work) {
  if (settings().fast) return std::nullopt;
  return analysis::Inspection{run_checks,
                              order_of(work),
                              settings().trace ? &trace_budget : nullptr,
                              has_early_accesses() ? work.watch.get() : nullptr,
                              settings().steps ? &step_budget : nullptr,
                              work.meter.get()};
}

}  // namespace warpwise::cudart
