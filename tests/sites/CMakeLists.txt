outrigger_tests(USES outrigger::sites)
