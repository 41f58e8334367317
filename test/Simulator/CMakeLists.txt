file(GLOB modules CONFIGURE_DEPENDS test_*.py)
foreach(module IN LISTS modules)
  cmake_path(GET module STEM name)
  string(REPLACE "test_" "simulator-" test ${name})
  add_test(NAME ${test} COMMAND ${GEN7_PYTHON} -B -m unittest ${name}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${test} PROPERTIES
    ENVIRONMENT GEN_SIM=$<TARGET_FILE:gen-sim>)
endforeach()
