outrigger_library(logs USES outrigger::cluster PRIVATE PkgConfig::vterm RESOURCES remote/logs/*)
