gen7_add_python_test(docs test_docs.py)
