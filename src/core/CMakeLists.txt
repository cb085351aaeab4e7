outrigger_library(core)
