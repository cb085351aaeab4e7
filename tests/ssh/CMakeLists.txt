outrigger_tests(USES outrigger::ssh Qt6::Network)
add_dependencies(tst_hardlogins outrigger-cli)
target_link_libraries(tst_hardlogins PRIVATE outrigger::testclock)
