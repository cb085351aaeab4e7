outrigger_tests()
add_dependencies(tests_probe outrigger-probe-emulated)

# The probe is never built with a sanitizer, so these would only repeat the plain build's tests.
if(NOT OUTRIGGER_SANITIZE)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    foreach(name IN ITEMS build emulated environment framework)
        outrigger_add_test(probe_${name} SOURCE test_${name}.py DEPENDS outrigger-probe-emulated
            COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py
            ENVIRONMENT PROBE_PROGRAM=$<TARGET_FILE:outrigger-probe-emulated>)
    endforeach()
endif()
