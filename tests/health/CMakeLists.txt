outrigger_tests(USES outrigger::health)
add_dependencies(tst_checkcommands outrigger-cli outrigger-probe-emulated)
add_dependencies(tst_guard outrigger-cli outrigger-probe-emulated)
add_dependencies(tst_health outrigger-probe-emulated)
