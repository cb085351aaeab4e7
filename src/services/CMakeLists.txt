outrigger_library(services
    USES outrigger::diagnosis outrigger::environment outrigger::experiments outrigger::gpuuse outrigger::health outrigger::notebooks
        outrigger::projects)
