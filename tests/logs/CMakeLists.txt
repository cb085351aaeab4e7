outrigger_tests(USES outrigger::logs)
