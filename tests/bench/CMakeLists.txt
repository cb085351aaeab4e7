# Each bench_*.cpp is a program that prints its figures beside a peer's, measured in the same run.
add_custom_target(benchmarks)

function(outrigger_benchmark name)
    add_executable(bench_${name} EXCLUDE_FROM_ALL bench_${name}.cpp)
    string(COMPARE EQUAL "${ARGN}" outrigger::guisupport widgets)
    outrigger_configure_target(bench_${name} ${widgets})
    target_link_libraries(bench_${name} PRIVATE outrigger::testsupport ${ARGN})
    set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_dependencies(benchmarks bench_${name})
endfunction()
outrigger_benchmark(lint outrigger::script)

outrigger_benchmark(diagnosis outrigger::diagnosis outrigger::logs)
add_dependencies(bench_diagnosis outrigger-cli)
outrigger_benchmark(tunnel outrigger::tunnels)
outrigger_benchmark(files)
add_dependencies(bench_files outrigger-cli)
outrigger_benchmark(folder outrigger::guisupport)
