warpwise_add_tests(learner
  SOURCES folder_test.cpp practice_test.cpp progress_test.cpp
  LIBRARIES warpwise_learner warpwise_test_support)
