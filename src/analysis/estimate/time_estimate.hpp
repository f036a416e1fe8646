// From what a launch asks of an H100 to how long it takes. course/experiments/time-estimate.md
// explains the model.
#pragma once

#include "analysis/h100_constants.hpp"
#include "report/estimate.hpp"

namespace warpwise::analysis {

// The constants that no experiment measures.
struct FittedConstants {
  double overlap = h100::kOverlap;
  double integer_share = h100::kIntegerShare;
};

report::BoundTimes bound_times_ms(const report::Demands& demands,
                                  const FittedConstants& fitted = {});
double estimate_ms(const report::BoundTimes& bounds_ms, const FittedConstants& fitted = {});

}  // namespace warpwise::analysis
