// Work runs only when the host waits for it, so that a missing synchronisation shows.
#pragma once

#include "cudart/queue/virtual_clock.hpp"
#include "cudart/queue/work.hpp"

namespace warpwise::cudart {

// Null entries of `after` are ignored, here and below.
WorkPointer enqueue(Action action, Route route, WorkList after);

// Runs the oldest work if very much is queued over all streams.
void bound_pending_work();

// Runs the targets and what they depend on; other work only while that cannot go on.
// These fail with the sticky error, if there is one by then.
void wait_for(const WorkList& targets, Waiter waiter = Waiter::kProgram);
void wait_for_all();

// True if the targets are done. The first poll of a piece of work finds it pending, as it would
// on a card, and the next runs it as far as it can go.
bool poll(const WorkList& targets, Waiter waiter = Waiter::kProgram);

// Runs everything, and does not fail after a fault.
void drain();

// The same, but gives up on work that waits for the host.
void run_what_can_run();

// The launch of a kernel that is still queued, or 0.
Origin first_pending_launch();

void report_running_kernels();

}  // namespace warpwise::cudart
