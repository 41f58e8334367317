# Debian's NumPy belongs to the system's interpreter, which need not be the
# first on PATH.
find_program(GEN7_PYTHON python3 HINTS /usr/bin REQUIRED)
find_package(GTest REQUIRED)

set(GEN7_SHARED_DIR ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
  "Optional folder of outside test data")

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

# Runs the lit tests under test/<folder> as one CTest test.
function(gen7_add_lit_suite folder)
  add_test(NAME lit-${folder}
    COMMAND ${GEN7_PYTHON} ${LLVM_TOOLS_BINARY_DIR}/lit -sv
            ${PROJECT_BINARY_DIR}/test/${folder})
endfunction()

# Each folder registers its own tests. Those labelled "long" run only under
# `scripts/test --all`.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
