outrigger_tests(WIDGETS USES outrigger::guisupport)
