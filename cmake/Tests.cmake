# Every test has the label needs-lab or no-lab, which follows from its source.

# What the tests with the label no-lab run.
add_custom_target(tests_no_lab)

# Sets `result` to whether a source, or a header of tests/ that it includes, starts a lab.
function(outrigger_needs_lab result source)
    set(unread ${source})
    set(read "")
    while(unread)
        list(POP_FRONT unread file)
        list(APPEND read ${file})
        # A C++ test starts a lab through support/lab.h, and a script by calling tests/lab/lab.
        file(STRINGS ${file} uses REGEX "\"support/lab\\.h\"|/lab[\" ]")
        if(uses)
            set(${result} TRUE PARENT_SCOPE)
            return()
        endif()
        cmake_path(GET file PARENT_PATH folder)
        file(STRINGS ${file} includes REGEX "^#include \"")
        list(TRANSFORM includes REPLACE "^#include \"([^\"]*)\".*" "\\1")
        foreach(include IN LISTS includes)
            foreach(header IN ITEMS ${PROJECT_SOURCE_DIR}/tests/${include} ${folder}/${include})
                if(EXISTS ${header} AND NOT header IN_LIST read AND NOT header IN_LIST unread)
                    list(APPEND unread ${header})
                endif()
            endforeach()
        endforeach()
    endwhile()
    # An edit to any of these could bring in a lab.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${read})
    set(${result} FALSE PARENT_SCOPE)
endfunction()

# outrigger_add_test(NAME SOURCE file COMMAND words... [DEPENDS targets...] [ENVIRONMENT settings...] [REVERSED])
# A REVERSED test has that label too, and runs only with `ctest -C Reversed`.
function(outrigger_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg REVERSED SOURCE "COMMAND;DEPENDS;ENVIRONMENT")
    cmake_path(ABSOLUTE_PATH arg_SOURCE)
    outrigger_needs_lab(needs_lab ${arg_SOURCE})
    set(labels needs-lab)
    if(NOT needs_lab)
        set(labels no-lab)
        if(arg_DEPENDS)
            add_dependencies(tests_no_lab ${arg_DEPENDS})
        endif()
    endif()
    if(arg_REVERSED)
        add_test(NAME ${name} CONFIGURATIONS Reversed COMMAND ${arg_COMMAND})
        list(APPEND labels reversed)
    else()
        add_test(NAME ${name} COMMAND ${arg_COMMAND})
    endif()
    # The limits only end a test that hangs. They leave room for a machine that is three times slower.
    list(APPEND arg_ENVIRONMENT QT_QPA_PLATFORM=offscreen QTEST_FUNCTION_TIMEOUT=900000)
    set_tests_properties(${name} PROPERTIES LABELS "${labels}" TIMEOUT 1500 ENVIRONMENT "${arg_ENVIRONMENT}")
endfunction()

# Runs a test of this folder a second time, with every login made by OpenSSH.
function(outrigger_test_over_openssh name)
    outrigger_add_test(${name}_openssh SOURCE ${name}.cpp COMMAND ${name} ENVIRONMENT OUTRIGGER_SSH=openssh)
endfunction()

# outrigger_tests([WIDGETS] USES libs...)
# Makes a test of each tst_*.cpp in this folder, named after the file, and the target tests_FOLDER for all of them.
function(outrigger_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg WIDGETS "" USES)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    add_custom_target(tests_${folder})
    file(GLOB sources CONFIGURE_DEPENDS tst_*.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        outrigger_configure_target(${name} ${arg_WIDGETS})
        target_link_libraries(${name} PRIVATE outrigger::testsupport ${arg_USES})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
        # Optimising a test's own code only costs time. -O0 would not match the precompiled header.
        target_compile_options(${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)
        add_dependencies(tests_${folder} ${name})
        outrigger_add_test(${name} SOURCE ${source} COMMAND ${name} DEPENDS ${name})
        outrigger_add_test(${name}_reversed SOURCE ${source} REVERSED
            COMMAND bash ${PROJECT_SOURCE_DIR}/tests/support/reversed.sh $<TARGET_FILE:${name}> ${source})
    endforeach()
endfunction()
