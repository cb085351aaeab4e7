outrigger_library(experiments USES outrigger::diagnosis outrigger::notebooks outrigger::projects)
