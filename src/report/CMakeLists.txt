add_library(warpwise_report STATIC
  advice.cpp collector.cpp estimate.cpp html.cpp json.cpp json_values.cpp kernel_table.cpp ladder.cpp
  names.cpp readings.cpp step_log.cpp stream.cpp summary.cpp terminal.cpp text.cpp)
set_target_properties(warpwise_report PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(warpwise_report PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
target_include_directories(warpwise_report PRIVATE ${PROJECT_SOURCE_DIR}/patterns)  # for CSV

# The runtime needs only the stream and the names, and links only the objects that it needs.
set_source_files_properties(names.cpp stream.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
