add_subdirectory(support)
outrigger_tests(WIDGETS USES outrigger::guisupport)
