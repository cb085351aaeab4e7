outrigger_tests(USES outrigger::cluster outrigger::logs)
