outrigger_tests()
add_dependencies(tests_probe outrigger-probe-emulated)

# The probe is never built with a sanitizer, so these would only repeat the plain build's tests.
if(LINUX AND NOT OUTRIGGER_SANITIZE)
    add_library(amd-interpreter SHARED interpreter/matrix.cpp interpreter/memory.cpp interpreter/program.cpp
        interpreter/runtime.cpp interpreter/scalar.cpp interpreter/vector.cpp)
    set_target_properties(amd-interpreter PROPERTIES AUTOMOC OFF UNITY_BUILD OFF CXX_VISIBILITY_PRESET default)
    target_compile_options(amd-interpreter PRIVATE
        -O3 -ffp-contract=off -Wall -Wextra $<$<BOOL:${OUTRIGGER_WERROR}>:-Werror>)
    add_dependencies(tests_probe amd-interpreter)
    # They need the Python for which packages.txt installs a module.
    foreach(name IN ITEMS build emulated environment framework interpreted)
        outrigger_add_test(probe_${name} SOURCE test_${name}.py DEPENDS outrigger-probe-emulated amd-interpreter
            COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py
            ENVIRONMENT PROBE_PROGRAM=$<TARGET_FILE:outrigger-probe-emulated>
                PROBE_INTERPRETER=$<TARGET_FILE:amd-interpreter> PROBE_CACHE=${CMAKE_CURRENT_BINARY_DIR})
    endforeach()
endif()
