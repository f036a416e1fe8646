find_package(CUDAToolkit 12.4 REQUIRED)
find_path(ZSTD_INCLUDE_FOLDER zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

add_library(warpwise_fatbin STATIC fatbin/compression.cpp fatbin/cubin.cpp fatbin/fatbin.cpp)
target_include_directories(warpwise_fatbin SYSTEM PRIVATE ${ZSTD_INCLUDE_FOLDER})
target_link_libraries(warpwise_fatbin PRIVATE ${ZSTD_LIBRARY})

# Two tables come from the toolkit's own library: its errors' words, and its functions' names.
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_executable(list_error_words list_error_words.cpp)
target_link_libraries(list_error_words PRIVATE CUDA::cudart)
set_target_properties(list_error_words PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${generated})
add_custom_command(OUTPUT ${generated}/error_words.inc DEPENDS list_error_words
                   COMMAND list_error_words > ${generated}/error_words.inc)

execute_process(COMMAND ${CMAKE_NM} -D --defined-only ${CUDA_cudart_LIBRARY}
                OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " T _*cuda[A-Za-z0-9_]+" functions "${symbols}")
list(TRANSFORM functions REPLACE " T " "")
# Those that CUDA 13 dropped.
list(APPEND functions cudaLaunchCooperativeKernelMultiDevice cudaSetDoubleForDevice
     cudaSetDoubleForHost cudaSignalExternalSemaphoresAsync_v2 cudaWaitExternalSemaphoresAsync_v2
     cudaSignalExternalSemaphoresAsync_v2_ptsz cudaWaitExternalSemaphoresAsync_v2_ptsz)
list(REMOVE_DUPLICATES functions)
list(TRANSFORM functions REPLACE "(.+)" "TOOLKIT_FUNCTION(\\1)\n")
string(CONCAT functions ${functions})
file(CONFIGURE OUTPUT ${generated}/toolkit_functions.inc CONTENT "${functions}")

# The version script decides what is exported. It leaves the names of system_calls.cpp with no
# version, so that they stand in for any.
set(CMAKE_CXX_VISIBILITY_PRESET default)
add_compile_options(-fno-semantic-interposition -Wno-deprecated-declarations)
include_directories(SYSTEM ${CUDAToolkit_INCLUDE_DIRS} ${generated})

add_library(warpwise_runtime OBJECT
  host/call.cpp host/crash.cpp host/handles.cpp host/host_platform.cpp host/host_stack.cpp
  host/lifetime.cpp host/lock.cpp host/page_guard.cpp host/reporter.cpp host/system_calls.cpp
  audit/audit.cpp audit/host_timer.cpp audit/ledger.cpp
  device/h100.cpp device/kernel_call.cpp device/modules.cpp device/occupancy.cpp
  memory/allocations.cpp memory/arrays.cpp memory/machine_memory.cpp memory/textures.cpp
  memory/transfer.cpp
  queue/checks.cpp queue/costs.cpp queue/early_access.cpp queue/schedule.cpp queue/scheduler.cpp
  queue/stream.cpp queue/virtual_clock.cpp queue/work.cpp
  graph/capture.cpp graph/dot.cpp graph/executable.cpp graph/graph.cpp graph/node_tasks.cpp
  api/capture_calls.cpp api/copy_calls.cpp api/device_calls.cpp api/graph_calls.cpp
  api/launch_calls.cpp api/memory_calls.cpp api/node_calls.cpp api/pools.cpp api/registration.cpp
  api/stream_calls.cpp api/texture_calls.cpp
  api/refusals.cpp ${generated}/error_words.inc)
set_target_properties(warpwise_runtime PROPERTIES UNITY_BUILD_BATCH_SIZE 24)
set_source_files_properties(api/refusals.cpp host/system_calls.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(warpwise_runtime PUBLIC
  warpwise_fatbin warpwise_analysis warpwise_sim warpwise_report fmt::fmt Threads::Threads
  ${CMAKE_DL_LIBS})

# One toolkit builds both libraries, so `warpwise exec` takes programs from either.
add_custom_target(warpwise_cudart ALL)
foreach(major 12 13)
  set(library warpwise_cudart_${major})
  set(script ${generated}/libcudart.so.${major}.map)
  file(CONFIGURE OUTPUT ${script}
       CONTENT "libcudart.so.${major} { global: cuda*; __cuda*; local: _Z*; __wrap_*; resolve_*; };\n")
  add_library(${library} SHARED api/exports.cpp)
  target_compile_definitions(${library} PRIVATE WARPWISE_CUDA_MAJOR=${major})
  target_link_libraries(${library} PRIVATE warpwise_runtime)
  # lifetime.cpp says why __cxa_atexit is wrapped.
  target_link_options(${library} PRIVATE LINKER:--version-script=${script}
                      LINKER:-Bsymbolic LINKER:-z,nodelete LINKER:--wrap=__cxa_atexit)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME cudart SUFFIX .so.${major}
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/warpwise
                        LINK_DEPENDS ${script} UNITY_BUILD OFF)
  add_dependencies(warpwise_cudart ${library})
endforeach()
