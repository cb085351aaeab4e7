outrigger_tests(USES outrigger::services outrigger::terminal)
