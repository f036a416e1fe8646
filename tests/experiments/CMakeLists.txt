file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
warpwise_add_tests(experiments SOURCES ${sources} LIBRARIES warpwise_test_support warpwise_report)
