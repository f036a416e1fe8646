// All simulated memory is really this machine's. Linux promises more than it has and later kills
// the program that uses it, where a card would have refused the allocation.
#pragma once

#include <cstddef>

namespace warpwise::cudart {

// How much a program may allocate here in all. It does not depend on what else is running, so that
// a run repeats.
std::size_t machine_memory_bytes();

}  // namespace warpwise::cudart
