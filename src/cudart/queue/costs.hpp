// What each kind of work asks of an H100 and of its host. The constants are measured ones.
#pragma once

#include "cudart/queue/action.hpp"
#include "cudart/queue/schedule.hpp"
#include "report/report.hpp"

namespace warpwise::cudart {

// How long the call that queues it holds the host.
double call_ns(const Action& action);

Demand demand_of_copy(const Copy& copy);

// A kernel counts as an empty one, since its cost is known only once it has run.
Demand demand_of(const Action& action);
Demand demand_of(const report::Launch& launch);

// The same work as a graph's node, which follows the one before it more closely.
Demand in_graph(Demand demand);

}  // namespace warpwise::cudart
