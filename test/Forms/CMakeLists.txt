add_executable(list-forms ListForms.cpp)
set_target_properties(list-forms PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
target_link_libraries(list-forms PRIVATE Gen7SimModel)

gen7_add_python_test(forms test_forms.py)
