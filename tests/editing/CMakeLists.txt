outrigger_tests(USES outrigger::editing)
