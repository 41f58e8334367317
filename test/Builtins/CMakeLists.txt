add_test(NAME builtins-resolve
  COMMAND ${GEN7_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/resolve.py)
set_tests_properties(builtins-resolve PROPERTIES ENVIRONMENT
  "PATH=${PROJECT_BINARY_DIR}/bin:${LLVM_TOOLS_BINARY_DIR}")

function(gen7_add_builtins_test name device script)
  add_test(NAME builtins-${name}
    COMMAND gen-sim --device ${device} --worst-case-math --
            ${GEN7_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
  set(environment OCL_ICD_VENDORS=${PROJECT_BINARY_DIR}/etc/OpenCL/vendors
                  XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache
                  "GEN7_BUILD_OPTIONS=${build_options}")
  set_tests_properties(builtins-${name} PROPERTIES ENVIRONMENT "${environment}")
endfunction()

gen7_add_builtins_test(behaviour ivb-gt2 behaviour.py)
gen7_add_builtins_test(accuracy ivb-gt2 accuracy.py
  --gen-cc $<TARGET_FILE:gen-cc>)
gen7_add_builtins_test(accuracy-vectors hsw-gt2 accuracy.py --width 2 --seed 1)
set_tests_properties(builtins-accuracy-vectors PROPERTIES LABELS long)
gen7_add_builtins_test(random-reals ivb-gt2 random_reals.py 0 100)

gen7_add_builtins_test(sub-groups ivb-gt2 sub_groups.py)
gen7_add_builtins_test(random-sub-groups byt random_sub_groups.py 0 30)
set(build_options "-gen7-simd=8 -gen7-calls=all -gen7-max-grf=32")
gen7_add_builtins_test(sub-groups-simd8 hsw-gt2 sub_groups.py)
set_tests_properties(builtins-sub-groups-simd8 PROPERTIES LABELS long)
