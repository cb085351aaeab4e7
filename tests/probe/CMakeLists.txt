outrigger_tests()
add_dependencies(tests_probe outrigger-probe-emulated)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(name IN ITEMS build emulated environment framework)
    add_test(NAME probe_${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
    set_tests_properties(probe_${name} PROPERTIES
        TIMEOUT 600 ENVIRONMENT PROBE_PROGRAM=$<TARGET_FILE:outrigger-probe-emulated>)
endforeach()
