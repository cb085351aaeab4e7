outrigger_tests(USES outrigger::core)
add_dependencies(tst_cli outrigger-cli)
add_dependencies(tst_fulldisk outrigger-cli)
add_dependencies(tst_verbose outrigger-cli)
outrigger_add_test(rewrites SOURCE rewrites.sh DEPENDS outrigger-cli
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/rewrites.sh $<TARGET_FILE:outrigger-cli>)
add_dependencies(tst_onelogin outrigger-cli)
target_link_libraries(tst_onelogin PRIVATE outrigger::services)
