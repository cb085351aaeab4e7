outrigger_tests(USES outrigger::cluster outrigger::logs)
target_link_libraries(tst_outages PRIVATE outrigger::testclock)
