gen7_add_python_test(target-layers test_target.py)
