outrigger_library(history USES outrigger::cluster outrigger::logs outrigger::script)
