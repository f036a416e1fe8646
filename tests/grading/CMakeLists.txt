warpwise_add_tests(grading
  SOURCES class_test.cpp exercises_test.cpp format_test.cpp tricks_test.cpp
  LIBRARIES warpwise_practice warpwise_test_support)
