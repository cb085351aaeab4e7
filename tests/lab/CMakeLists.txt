outrigger_add_test(lab_selftest SOURCE selftest.sh COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/selftest.sh)
