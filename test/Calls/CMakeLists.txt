gen7_add_lit_suite(Calls)
