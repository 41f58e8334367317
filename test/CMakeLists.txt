# Debian's NumPy belongs to the system's interpreter, which need not be the
# first on PATH.
find_program(GEN7_PYTHON python3 HINTS /usr/bin REQUIRED)
find_package(GTest REQUIRED)

# Test programs do not lie beside lib.
set(CMAKE_BUILD_WITH_INSTALL_RPATH OFF)

set(GEN7_SHARED_DIR ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
  "Optional folder of outside test data")

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

# Runs the lit tests under test/<folder> as one CTest test.
function(gen7_add_lit_suite folder)
  add_test(NAME lit-${folder}
    COMMAND ${GEN7_PYTHON} ${LLVM_TOOLS_BINARY_DIR}/lit -sv
            ${PROJECT_BINARY_DIR}/test/${folder})
endfunction()

# Runs a unittest script that may import test/Runtime/harness.py.
function(gen7_add_python_test name script)
  add_test(NAME ${name}
    COMMAND ${GEN7_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT
    "GEN7_BUILD_DIR=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/test/Runtime")
endfunction()

# Runs a GoogleTest program's tests that match a filter, under gen-sim with the
# other arguments.
function(gen7_add_simulated_test name program filter)
  add_test(NAME ${name} COMMAND gen-sim ${ARGN} --
    $<TARGET_FILE:${program}> --gtest_filter=${filter} --gtest_brief=1)
  # GoogleTest succeeds when the filter matches nothing.
  set_tests_properties(${name} PROPERTIES
    FAIL_REGULAR_EXPRESSION " 0 tests from 0 test suites"
    ENVIRONMENT OCL_ICD_VENDORS=${PROJECT_BINARY_DIR}/etc/OpenCL/vendors)
endfunction()

# Each folder registers its own tests. Those labelled "long" run only under
# `scripts/test --all`.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
