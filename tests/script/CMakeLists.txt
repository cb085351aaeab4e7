outrigger_tests(USES outrigger::cluster outrigger::script)
add_dependencies(tst_livelint outrigger-cli)
