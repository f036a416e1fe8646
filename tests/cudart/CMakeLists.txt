warpwise_add_tests(cudart
  SOURCES clock_test.cpp host_findings_test.cpp queues_test.cpp versions_test.cpp
          ${PROJECT_SOURCE_DIR}/src/cudart/queue/schedule.cpp
  LIBRARIES warpwise_test_support ${CMAKE_DL_LIBS})
target_compile_definitions(cudart_tests PRIVATE
  RUNTIME_FOLDER="$<TARGET_FILE_DIR:warpwise_cudart_13>")
