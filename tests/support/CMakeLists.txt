add_library(warpwise_test_support STATIC warpwise.cpp)
target_include_directories(warpwise_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_options(warpwise_test_support PRIVATE -O0)
file(STRINGS nvcc-flags flags REGEX ^-)
list(JOIN flags " " flags)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS nvcc-flags)
target_compile_definitions(warpwise_test_support PRIVATE WARPWISE_NVCC_FLAGS="${flags}"
  WARPWISE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" WARPWISE_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_link_libraries(warpwise_test_support PUBLIC warpwise_toolchain nlohmann_json::nlohmann_json)
add_dependencies(warpwise_test_support warpwise warpwise_cudart)

# A stand-in for the driver, which says that there is a card.
add_library(pretend_driver SHARED pretend_driver.cpp)
set_target_properties(pretend_driver PROPERTIES OUTPUT_NAME cuda SOVERSION 1 CXX_VISIBILITY_PRESET default
                      UNITY_BUILD OFF LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/driver)
add_dependencies(warpwise_test_support pretend_driver)
target_compile_definitions(warpwise_test_support PUBLIC
  PRETEND_DRIVER_FOLDER="$<TARGET_FILE_DIR:pretend_driver>")
