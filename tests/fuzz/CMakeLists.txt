add_subdirectory(targets)
outrigger_tests(USES outrigger::fuzztargets)

if(OUTRIGGER_SANITIZE MATCHES fuzzer)
    add_executable(fuzzer fuzzer.cpp)
    outrigger_configure_target(fuzzer OFF)
    target_link_libraries(fuzzer PRIVATE outrigger::fuzztargets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    # Compiled all the same, so that it is linted and cannot rot.
    add_library(fuzzer OBJECT fuzzer.cpp)
    outrigger_configure_target(fuzzer OFF)
    target_link_libraries(fuzzer PRIVATE outrigger::fuzztargets)
endif()
