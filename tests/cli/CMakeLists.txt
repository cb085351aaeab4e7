outrigger_tests(USES outrigger::core)
add_dependencies(tst_cli outrigger-cli)
