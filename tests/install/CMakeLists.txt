if(TARGET warpwise_serve)
  warpwise_add_tests(install SOURCES install_test.cpp LIBRARIES warpwise_test_support PkgConfig::HTTPLIB)
  target_compile_definitions(install_tests PRIVATE CMAKE_PROGRAM="${CMAKE_COMMAND}"
    CPACK_PROGRAM="${CMAKE_CPACK_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
endif()
