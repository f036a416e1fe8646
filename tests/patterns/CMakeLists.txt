file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
warpwise_add_tests(patterns SOURCES ${sources} LIBRARIES warpwise_test_support ${CMAKE_DL_LIBS})
target_include_directories(patterns_tests PRIVATE ${PROJECT_SOURCE_DIR}/patterns)
