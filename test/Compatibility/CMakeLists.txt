# What users of the first release hold. Every later one must pass with the
# objects and the program as they are. The objects of the C program are of
# test/Runtime/Inputs/Assembly.s.
add_executable(version-1-client version-1-client.c)
set_target_properties(version-1-client PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
target_link_libraries(version-1-client PRIVATE Gen7::Runtime)

foreach(device ivb-gt2 byt hsw-gt2)
  string(SUBSTRING ${device} 0 3 chip)
  add_test(NAME version-1-${chip} COMMAND gen-sim --device ${device} --
    $<TARGET_FILE:version-1-client>
    ${CMAKE_CURRENT_SOURCE_DIR}/Inputs/version-1-${chip}.o)
endforeach()

gen7_add_python_test(version-1-files test_version_1.py)
gen7_add_python_test(version-2-files test_version_2.py)
