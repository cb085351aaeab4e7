outrigger_tests(USES outrigger::diagnosis)
