// The clock that events read, and the report's timeline. Its times are estimates for an H100, and
// never this machine's.
#pragma once

#include <cstdint>

#include "cudart/queue/work.hpp"

namespace warpwise::cudart {

inline constexpr double kNsPerMs = 1e6;

// These two are for the API call in progress.
void time_call(double call_ns);

// The runtime's own waits, such as for room in a queue, cost nothing beyond the work's time.
enum class Waiter : std::uint8_t { kProgram, kRuntime };
void time_wait(const WorkList& targets, Waiter waiter);
void time_wait_for_all(Waiter waiter);

void time_queueing(Work& work);

// Call one of these when the work has run, or has been dropped after a fault.
void settle_cost(Work& work);
void settle_cost(Work& work, const report::Launch& launch);
void settle_as_dropped(Work& work);

// For work that the host has waited for.
double finish_ns_of(const Work& work);

// Sends the timeline as far as it is settled, and returns that time. No unsettled work is earlier.
double catch_up_clock();

}  // namespace warpwise::cudart
