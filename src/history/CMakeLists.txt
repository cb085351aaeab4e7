outrigger_library(history USES outrigger::cluster outrigger::script)
