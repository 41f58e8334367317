add_test(NAME piglit-programs
  COMMAND ${GEN7_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/run.py
          --build ${PROJECT_BINARY_DIR})
set_tests_properties(piglit-programs PROPERTIES LABELS long)
