outrigger_tests(USES outrigger::diagnosis outrigger::gpuuse outrigger::health outrigger::notebooks)
foreach(program tst_attempts tst_identity tst_pastjobs)
    add_dependencies(${program} outrigger-cli)
endforeach()
