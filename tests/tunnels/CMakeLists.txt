outrigger_tests(USES outrigger::tunnels)
add_dependencies(tst_tunnels outrigger-cli)
outrigger_test_over_openssh(tst_tunnels)
