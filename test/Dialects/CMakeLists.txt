gen7_add_lit_suite(Dialects)

add_test(NAME dialects-sample
  COMMAND ${GEN7_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/run.py
          ${PROJECT_BINARY_DIR} --programs 8 --piglit 120
          spir64-O2 spirv32-O0 CL2.0-O0 CL3.0-O2 CLC++-O2 clang-14-O2 spv32-O0
          spv64-O2)
set_tests_properties(dialects-sample PROPERTIES LABELS long
  ENVIRONMENT GEN7_CLANG=${GEN7_CLANG})
