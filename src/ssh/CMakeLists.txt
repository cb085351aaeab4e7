outrigger_library(ssh USES outrigger::core PRIVATE Qt6::Network PkgConfig::libssh2 RESOURCES remote/ssh/*)
