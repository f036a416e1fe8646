// Where the runtime keeps the books for a grader. All of it does nothing in an ordinary run.
#pragma once

#include "cudart/queue/work.hpp"

namespace warpwise::cudart {

void audit_call();
void audit_submitted(const Work& work);

// Null in an ordinary run.
std::unique_ptr<analysis::Meter> meter_for(const KernelCall& call);

// After each slice of a kernel. Ends the run if it has used up its steps.
void audit_slice(const Work& work, sim::Progress progress);
void audit_finished(const Work& work, const report::Launch& launch);

// True in the run that shows whether the answer comes from the kernels at all.
bool kernels_are_skipped();

}  // namespace warpwise::cudart
