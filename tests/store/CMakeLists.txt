outrigger_tests(USES outrigger::store)
