outrigger_tests(USES outrigger::history)
add_dependencies(tst_pastjobs outrigger-cli)
