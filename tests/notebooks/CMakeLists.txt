outrigger_tests(USES outrigger::notebooks)
add_dependencies(tst_notebooks outrigger-cli)
