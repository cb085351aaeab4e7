outrigger_tests(USES outrigger::tunnels)
add_dependencies(tst_tunnels outrigger-cli)
