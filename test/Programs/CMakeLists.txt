add_test(NAME application-programs
  COMMAND ${GEN7_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/compile.py
          --build ${PROJECT_BINARY_DIR} --chips hsw)
set_tests_properties(application-programs PROPERTIES LABELS long)
