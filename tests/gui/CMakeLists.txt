add_subdirectory(support)
outrigger_tests(WIDGETS USES outrigger::guisupport)
add_dependencies(tst_gpuswindow outrigger-probe-emulated)
add_dependencies(tst_diagnosiswindow outrigger-cli)
