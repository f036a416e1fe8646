add_library(warpwise_practice STATIC
  exercise.cpp grading.cpp libraries.cpp measures.cpp pass.cpp proof.cpp rules.cpp submissions.cpp
  verdict.cpp)
set_target_properties(warpwise_practice PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(warpwise_practice PUBLIC warpwise_toolchain PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(warpwise_practice PRIVATE ${PROJECT_SOURCE_DIR}/patterns)  # for CSV

# It waits for other programs, and optimising the JSON library would double the time to build it.
target_compile_options(warpwise_practice PRIVATE -O0)

# The program that loads a learner's answer and an exercise's check, and lets one call the other.
add_executable(warpwise_referee referee/comparison.cpp referee/main.cpp referee/trial.cpp)
target_include_directories(warpwise_referee PRIVATE ${PROJECT_SOURCE_DIR}/exercises/common)
target_link_libraries(warpwise_referee PRIVATE fmt::fmt ${CMAKE_DL_LIBS})
target_compile_options(warpwise_referee PRIVATE -O1)
set_target_properties(warpwise_referee PROPERTIES OUTPUT_NAME referee
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/warpwise)
add_dependencies(warpwise_cudart warpwise_referee)

# The learner's folder and progress, and a sitting at the exercises.
add_library(warpwise_learner STATIC durable_file.cpp folder.cpp progress.cpp session.cpp)
set_target_properties(warpwise_learner PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(warpwise_learner PUBLIC warpwise_practice
                      PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
target_compile_options(warpwise_learner PRIVATE -O0)
