// One queued action, and how it is carried out a step at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "analysis/inspected_launch.hpp"
#include "analysis/meter.hpp"
#include "cudart/queue/action.hpp"
#include "cudart/queue/early_access.hpp"
#include "cudart/queue/schedule.hpp"
#include "report/timeline.hpp"

namespace warpwise::cudart {

struct RunningHostCall;
struct Work;
using WorkPointer = std::shared_ptr<Work>;
using WorkList = std::vector<WorkPointer>;

struct Route {
  std::uint64_t stream = 0;
  std::uint64_t chain = 0;         // all its work is in order: the stream, or one branch of a graph
  std::uint64_t graph_launch = 0;  // counted from 1
};

struct Work {
  Action action;
  WorkList after;  // emptied when it starts, so that finished work is not kept alive
  Route route;
  std::uint64_t number = 0;  // in order of submission, and so higher than any in `after`
  analysis::Clock follows;   // all work that is sure to finish before it, for the race checker
  JobPointer job;            // on the virtual clock
  std::shared_ptr<report::Span> span;
  // What clock64() counts from, and in the end reaches. It cannot wait for the job to be placed.
  double timer_ns = 0;
  bool started = false;
  bool finished = false;
  bool polled = false;
  std::uint64_t visited_in = 0;
  std::unique_ptr<Watch> watch;
  std::unique_ptr<analysis::Meter> meter;
  std::unique_ptr<analysis::InspectedLaunch> launch;
  std::shared_ptr<RunningHostCall> host_call;
};

bool is_ready(const Work& work);

// Takes ready work some milliseconds further. False if it waits for something else to happen.
bool step(Work& work);

// Says where the warps of a running kernel stand. False for any other work.
bool report_interruption(const Work& work);

}  // namespace warpwise::cudart
