foreach(device ivb-gt2 hsw-gt2)
  foreach(suite written glsl generated fp64)
    add_test(NAME mesa-${suite}-${device}
      COMMAND ${GEN7_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/run_mesa.py ${suite}
              --gen-sim $<TARGET_FILE:gen-sim> --device ${device})
    # piglit is needed only for `scripts/test --all`.
    set_tests_properties(mesa-${suite}-${device} PROPERTIES LABELS long)
  endforeach()
endforeach()
