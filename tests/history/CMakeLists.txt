outrigger_tests(USES outrigger::services)
foreach(program tst_attempts tst_identity tst_joblogs tst_pastjobs tst_purposes)
    add_dependencies(${program} outrigger-cli)
endforeach()
