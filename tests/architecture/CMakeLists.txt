add_test(NAME architecture.IncludesPointOneWay COMMAND ${PROJECT_SOURCE_DIR}/scripts/check-includes)
set_tests_properties(architecture.IncludesPointOneWay PROPERTIES LABELS architecture)
