outrigger_library(editing USES outrigger::cluster outrigger::script)
