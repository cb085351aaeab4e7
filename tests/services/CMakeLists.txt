outrigger_tests(USES outrigger::services)
add_dependencies(tst_services outrigger-cli)
