outrigger_library(terminal USES outrigger::cluster outrigger::script PRIVATE PkgConfig::vterm
    RESOURCES remote/terminal/*)
