outrigger_library(services
    USES outrigger::diagnosis outrigger::environment outrigger::experiments outrigger::gpuuse outrigger::health
        outrigger::jobhosts outrigger::notebooks outrigger::projects)
