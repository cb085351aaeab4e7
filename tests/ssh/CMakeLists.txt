outrigger_tests(USES outrigger::ssh Qt6::Network)
