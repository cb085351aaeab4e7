outrigger_tests(USES outrigger::core)
