add_test(NAME packaging COMMAND ${CMAKE_CURRENT_LIST_DIR}/run)
set_tests_properties(packaging PROPERTIES COST 100) # The longest test starts first.
