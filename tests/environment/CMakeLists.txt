outrigger_tests(USES outrigger::environment)
add_dependencies(tst_doctor outrigger-cli)
