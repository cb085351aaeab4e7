outrigger_tests(USES outrigger::diagnosis outrigger::environment outrigger::gpuuse outrigger::health outrigger::notebooks)
foreach(program tst_attempts tst_identity tst_joblogs tst_pastjobs tst_purposes)
    add_dependencies(${program} outrigger-cli)
endforeach()
