gen7_add_lit_suite(CodeGen)

# From the coalescer until allocation a restart numbers the instructions without
# the gaps that the coalescer left, and so may choose other spills.
set(renumbered "after=register-coalescer|.*=rename-independent-subregs")
string(APPEND renumbered "|.*=machine-scheduler|before=greedy")
gen7_add_python_test(round-trip round_trip.py ${PROJECT_BINARY_DIR}
  "--points=^(?!${renumbered})")
