outrigger_tests(USES outrigger::script)
