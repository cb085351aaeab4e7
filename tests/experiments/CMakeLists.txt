outrigger_tests(USES outrigger::services)
foreach(test IN ITEMS tst_pipelines tst_placement tst_stretches tst_sweeps)
    add_dependencies(${test} outrigger-cli)
endforeach()
