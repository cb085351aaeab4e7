outrigger_tests(USES outrigger::services)
add_dependencies(tst_runs outrigger-cli)
add_dependencies(tst_runjobs outrigger-cli)
