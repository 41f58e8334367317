gen7_add_python_test(gen-run test_gen_run.py)
