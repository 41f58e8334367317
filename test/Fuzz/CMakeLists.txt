# With -fsanitize=fuzzer-no-link among the flags these are libFuzzer programs.
# Otherwise they run the files that they are given.
function(gen7_add_host_fuzzer name source parsers)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
  target_link_libraries(${name} PRIVATE ${parsers})
  if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(${name} PRIVATE ../MC/Fuzzers/Replay.cpp)
    target_include_directories(${name} SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(${name} PRIVATE LLVM)
  endif()
endfunction()

gen7_add_host_fuzzer(fuzz-object Object.cpp Gen7RuntimeParsers)
gen7_add_host_fuzzer(fuzz-printf Printf.cpp Gen7RuntimeParsers)
gen7_add_host_fuzzer(fuzz-arguments Arguments.cpp Gen7RunParsers)

gen7_add_python_test(fuzz-host-replay replay.py)
