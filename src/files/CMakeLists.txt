outrigger_library(files USES outrigger::cluster PRIVATE PkgConfig::libarchive RESOURCES remote/files/*)
