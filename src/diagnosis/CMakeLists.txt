outrigger_library(diagnosis USES outrigger::history outrigger::logs RESOURCES rules/*.json remote/diagnosis/*)
