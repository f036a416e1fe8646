add_library(warpwise_analysis STATIC
  access_cost.cpp
  barrier_checker.cpp
  counters.cpp
  early_return.cpp
  estimate/demand_observer.cpp
  estimate/instruction_costs.cpp
  estimate/time_estimate.cpp
  fault_finding.cpp
  inspected_launch.cpp
  mask_checker.cpp
  meter.cpp
  names.cpp
  races/access_history.cpp
  races/clock.cpp
  races/happens_before.cpp
  races/launch_history.cpp
  races/race.cpp
  races/race_checker.cpp
  races/race_help.cpp
  races/transfer_races.cpp
  run_checks.cpp
  step_logger.cpp
  trace.cpp
  undefined/byte_states.cpp
  undefined/sources.cpp
  undefined/undefined_accesses.cpp
  undefined/undefined_checker.cpp
  undefined/warp_values.cpp
  wording.cpp
)
target_link_libraries(warpwise_analysis PUBLIC warpwise_sim warpwise_report PRIVATE fmt::fmt)
target_compile_options(warpwise_analysis PRIVATE $<$<CONFIG:Release>:-O3>)

include(h100_constants.cmake)
write_h100_constants(${CMAKE_CURRENT_SOURCE_DIR}/h100_constants.json
  ${PROJECT_BINARY_DIR}/generated/analysis/h100_constants.hpp)
target_include_directories(warpwise_analysis PUBLIC ${PROJECT_BINARY_DIR}/generated)
