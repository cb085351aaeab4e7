outrigger_tests(USES outrigger::files)
add_dependencies(tst_files outrigger-cli)
add_dependencies(tst_safecopies outrigger-cli)
outrigger_test_over_openssh(tst_files)
