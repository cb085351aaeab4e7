outrigger_library(sites USES outrigger::core RESOURCES sites/*.json)
