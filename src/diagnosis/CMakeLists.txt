outrigger_library(diagnosis USES outrigger::core outrigger::sites RESOURCES rules/*.json remote/diagnosis/*)
