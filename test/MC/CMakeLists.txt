gen7_add_lit_suite(MC)

# With -fsanitize=fuzzer-no-link among the flags these are libFuzzer programs.
# Otherwise they run the files that they are given.
add_library(Gen7MCFuzzHarness OBJECT Fuzzers/Harness.cpp)
target_include_directories(Gen7MCFuzzHarness
  SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS} ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(Gen7MCFuzzHarness PUBLIC LLVM)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  target_link_options(Gen7MCFuzzHarness PUBLIC -fsanitize=fuzzer)
else()
  target_sources(Gen7MCFuzzHarness PRIVATE Fuzzers/Replay.cpp)
endif()

foreach(part Assembler Disassembler)
  string(TOLOWER fuzz-${part} name)
  add_executable(${name} Fuzzers/${part}.cpp)
  target_link_libraries(${name} PRIVATE Gen7MCFuzzHarness Gen7MC)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
endforeach()

function(gen7_add_long_mc_test name script)
  add_test(NAME ${name} COMMAND ${GEN7_PYTHON} -B
    ${CMAKE_CURRENT_SOURCE_DIR}/Inputs/${script} ${ARGN})
  set(tools ${PROJECT_BINARY_DIR}/libexec/gen7:${PROJECT_BINARY_DIR}/bin)
  set_tests_properties(${name} PROPERTIES LABELS long ENVIRONMENT_MODIFICATION
    PATH=path_list_prepend:${tools}:${LLVM_TOOLS_BINARY_DIR})
endfunction()

file(GLOB examples ${PROJECT_SOURCE_DIR}/examples/*.cl)
foreach(chip ivb hsw)
  gen7_add_long_mc_test(mc-peers-${chip} peers.py ${chip} ${examples})
  gen7_add_long_mc_test(mc-far-branches-${chip} far_branches.py limit ${chip})
  gen7_add_long_mc_test(mc-huge-loop-${chip} far_branches.py huge ${chip})
endforeach()
