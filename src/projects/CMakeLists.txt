outrigger_library(projects USES outrigger::environment PRIVATE PkgConfig::toml RESOURCES projects/* remote/projects/*)
