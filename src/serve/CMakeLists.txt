# Optional, so that the rest builds on a GPU machine that has no cpp-httplib.
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(HTTPLIB QUIET IMPORTED_TARGET GLOBAL cpp-httplib)
endif()
if(NOT HTTPLIB_FOUND)
  message(STATUS "cpp-httplib was not found, so `warpwise learn` will not work")
  return()
endif()

add_library(warpwise_serve STATIC
  api.cpp desk.cpp guard.cpp job.cpp runner.cpp site_server.cpp worker.cpp)
set_target_properties(warpwise_serve PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(warpwise_serve PUBLIC warpwise_learner
                      PRIVATE nlohmann_json::nlohmann_json PkgConfig::HTTPLIB Threads::Threads)

# It only passes text along, and optimising the JSON library would double the time to build it.
target_compile_options(warpwise_serve PRIVATE -O0)
target_compile_definitions(warpwise_serve INTERFACE WARPWISE_HAS_SERVER)
