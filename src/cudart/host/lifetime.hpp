// How a run ends: by exit or by a signal.
#pragma once

namespace warpwise::cudart {

void watch_signals();

// False in a child that was forked after the first CUDA call. One forked before it is a program
// of its own, as on a card.
bool start_cuda_in_this_process();

// False in a forked child, until it has started CUDA.
bool is_owning_process();

void die_of(int signal_number);

// Runs what is still queued when the program or one of its libraries goes.
void finish_queued_work();

}  // namespace warpwise::cudart
