gen7_add_python_test(install test_install.py)
set_tests_properties(install PROPERTIES LABELS long)
