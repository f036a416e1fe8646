// Finds an endless loop in host code, by processor time and sleep: a busy machine adds to neither.
#pragma once

namespace warpwise::cudart {

// While it is on, the calling thread's time outside the runtime is summed. After a second the run
// ends with a finding that names the line.
void set_host_timer(bool on);

// For a run that has sent the finding which says why.
[[noreturn]] void stop_as_endless();

}  // namespace warpwise::cudart
