outrigger_library(files USES outrigger::cluster RESOURCES remote/files/*)
