outrigger_library(projects USES outrigger::environment outrigger::history PRIVATE PkgConfig::toml RESOURCES projects/* remote/projects/*)
