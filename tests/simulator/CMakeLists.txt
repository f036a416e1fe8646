warpwise_add_tests(simulator
  SOURCES checker_parts_test.cpp counters_test.cpp estimate_test.cpp linking_test.cpp memory_test.cpp
          parser_test.cpp scheduling_test.cpp
  LIBRARIES warpwise_analysis fmt::fmt)
target_compile_definitions(simulator_tests PRIVATE
  HERE="${CMAKE_CURRENT_SOURCE_DIR}")

add_test(NAME simulator.TheEstimateIsTheOneThatWasValidated COMMAND estimate_validation check)
