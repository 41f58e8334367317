gen7_add_python_test(gen-run test_gen_run.py)
gen7_add_python_test(gen-run-sources test_sources.py)
gen7_add_python_test(gen-run-self-test test_self_test.py)
gen7_add_python_test(narrowing test_narrowing.py)
