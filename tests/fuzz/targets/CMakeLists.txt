outrigger_library(fuzztargets USES
    outrigger::diagnosis outrigger::environment outrigger::gpuuse outrigger::health outrigger::notebooks outrigger::terminal)
target_include_directories(outrigger_fuzztargets PUBLIC ${PROJECT_SOURCE_DIR}/tests)
