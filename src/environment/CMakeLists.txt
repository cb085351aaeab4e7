outrigger_library(environment USES outrigger::cluster outrigger::script RESOURCES environment/* remote/environment/*)
