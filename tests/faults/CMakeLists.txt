add_executable(fault-subject subject.cpp)
outrigger_configure_target(fault-subject ON)
target_link_libraries(fault-subject PRIVATE outrigger::guisupport)

outrigger_tests(USES Qt6::Network Qt6::Sql)
add_dependencies(tst_faults fault-subject outrigger-cli)
