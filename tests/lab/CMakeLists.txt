add_test(NAME lab_selftest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/selftest.sh)
set_tests_properties(lab_selftest PROPERTIES TIMEOUT 600)
