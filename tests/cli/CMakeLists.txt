warpwise_add_tests(cli
  SOURCES bench_test.cpp compile_test.cpp define_test.cpp doctor_test.cpp examples_test.cpp exec_test.cpp habits_test.cpp
          learn_test.cpp pictures_test.cpp run_test.cpp setup_test.cpp steps_test.cpp
          terminal_test.cpp tuning_test.cpp usage_test.cpp
  LIBRARIES warpwise_test_support)

target_compile_definitions(cli_tests PRIVATE $<$<TARGET_EXISTS:warpwise_serve>:WARPWISE_HAS_SERVER>)
