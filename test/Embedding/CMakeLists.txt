add_executable(embedding-tests ErrorTest.cpp PassBuilderTest.cpp ThreadTest.cpp)
set_target_properties(embedding-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
target_compile_options(embedding-tests PRIVATE -O0)
target_link_libraries(embedding-tests PRIVATE Gen7::Target Gen7::Runtime
  GTest::gtest_main)
add_test(NAME embedding COMMAND embedding-tests)
