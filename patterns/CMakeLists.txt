# The ladders' top rungs as a header-only library. It needs nothing else from Warpwise:
#
#   cmake -S patterns -B build/headers && cmake --install build/headers --prefix ~/.local
cmake_minimum_required(VERSION 3.22)
project(warpwise_patterns LANGUAGES NONE)

add_library(warpwise_patterns INTERFACE)
add_library(warpwise::patterns ALIAS warpwise_patterns)
set_target_properties(warpwise_patterns PROPERTIES EXPORT_NAME patterns)
target_include_directories(warpwise_patterns INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)

install(DIRECTORY include/ DESTINATION include)
install(TARGETS warpwise_patterns EXPORT warpwise-config)
install(EXPORT warpwise-config NAMESPACE warpwise:: DESTINATION share/cmake/warpwise)

if(warpwise_VERSION)
  include(CMakePackageConfigHelpers)
  write_basic_package_version_file(warpwise-config-version.cmake VERSION ${warpwise_VERSION}
                                   COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
  install(FILES ${PROJECT_BINARY_DIR}/warpwise-config-version.cmake DESTINATION share/cmake/warpwise)
endif()
