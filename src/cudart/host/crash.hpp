// Faults of the host program: those on a guard go on, and the others get an explanation.
#pragma once

#include <ucontext.h>

namespace warpwise::cudart {

// Where a signal struck. Null on a processor that we do not know.
const void* interrupted_instruction(const ucontext_t& context);

void watch_for_crashes();

// False if the program has taken SIGSEGV over.
bool sees_faults();

}  // namespace warpwise::cudart
