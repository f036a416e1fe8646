# What `cmake --install` and the packages hold. docs/install.md describes the layout.
set(private lib/warpwise)  # no loader searches it, so no other program meets our libcudart
set(home share/warpwise)

# These two libraries change their names from one release of a distribution to the next, so they
# come along. They lie apart from libcudart, whose folder is searched for the user's programs.
set_target_properties(warpwise PROPERTIES INSTALL_RPATH $ORIGIN/../${private}/support)
set_target_properties(warpwise_cudart_12 warpwise_cudart_13 warpwise_referee PROPERTIES
                      INSTALL_RPATH $ORIGIN/support)
set_target_properties(warpwise warpwise_cudart_12 warpwise_cudart_13 warpwise_referee PROPERTIES
                      BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS warpwise warpwise_cudart_12 warpwise_cudart_13 RUNTIME_DEPENDENCY_SET needed
        RUNTIME DESTINATION bin LIBRARY DESTINATION ${private})
install(TARGETS warpwise_referee RUNTIME DESTINATION ${private})
install(RUNTIME_DEPENDENCY_SET needed PRE_INCLUDE_REGEXES ^libfmt ^libcpp-httplib
        PRE_EXCLUDE_REGEXES . LIBRARY DESTINATION ${private}/support)
foreach(library fmt cpp-httplib)
  install(FILES /usr/share/doc/lib${library}-dev/copyright DESTINATION ${private}/support
          RENAME LICENSE-${library} OPTIONAL)
endforeach()

install(DIRECTORY examples exercises experiments patterns results DESTINATION ${home})
install(DIRECTORY course/cuda course/glossary course/patterns DESTINATION ${home}/course)
install(PROGRAMS scripts/setup scripts/find-nvcc DESTINATION ${home}/scripts)
install(FILES README.md LICENSE LICENSE-course.md DESTINATION share/doc/warpwise)
install(DIRECTORY docs DESTINATION share/doc/warpwise)

install(CODE "set(source [[${PROJECT_SOURCE_DIR}]])")
install(CODE "set(commit_file [[${PROJECT_BINARY_DIR}/commit]])")
install(SCRIPT cmake/before_install.cmake)
install(FILES ${PROJECT_BINARY_DIR}/commit DESTINATION ${home})
install(DIRECTORY course/.vitepress/dist DESTINATION ${home}/course/.vitepress OPTIONAL)
install(DIRECTORY build/report-page DESTINATION ${home}/build OPTIONAL)
if(NOT TARGET warpwise_serve)
  install(CODE [[message(WARNING "This build has no web server; `make install` adds it")]])
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Warpwise project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "CUDA course that runs, with or without a GPU")
set(CPACK_PACKAGE_DESCRIPTION "Lessons, exercises and experiments on real CUDA programs, and a
simulator that runs them and explains them line by line.
It needs the nvcc of CUDA 12.4 or later, which `warpwise doctor` looks for.")
set(CPACK_PACKAGE_FILE_NAME warpwise-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
# Listed here because CPack, to work them out, would start a process for each page of the course.
execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE glibc ERROR_QUIET)
string(REGEX MATCH [0-9.]+ glibc "${glibc}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "g++, libbrotli1, libc6 (>= ${glibc}), libssl3, libstdc++6 (>= 12), libzstd1, zlib1g")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "llvm, libjpeg-dev, libpng-dev, xdg-utils")
include(CPack)
