if(TARGET warpwise_serve)
  warpwise_add_tests(serve
    SOURCES desk_test.cpp guard_test.cpp limits_test.cpp programs_test.cpp site_server_test.cpp
    LIBRARIES warpwise_serve warpwise_test_support PkgConfig::HTTPLIB)
endif()
