gen7_add_lit_suite(CodeGen)
gen7_add_python_test(round-trip round_trip.py ${PROJECT_BINARY_DIR})
