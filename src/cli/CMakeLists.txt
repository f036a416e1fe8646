find_package(CLI11 REQUIRED)

add_executable(warpwise
  bench.cpp console.cpp define.cpp doctor.cpp exec.cpp grade.cpp learn.cpp main.cpp progress_row.cpp
  report_files.cpp run.cpp run_options.cpp experiment.cpp output_checks.cpp shipped.cpp spelling.cpp
  practice.cpp practice_screen.cpp practice_text.cpp prose.cpp screen.cpp)
set_target_properties(warpwise PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(warpwise PRIVATE warpwise_input warpwise_learner warpwise_toolchain CLI11::CLI11
  $<TARGET_NAME_IF_EXISTS:warpwise_serve>)
target_compile_definitions(warpwise PRIVATE WARPWISE_VERSION="${PROJECT_VERSION}")

# Nothing here runs for long, and optimising CLI11 would double the time to build it.
target_compile_options(warpwise PRIVATE -O0)
