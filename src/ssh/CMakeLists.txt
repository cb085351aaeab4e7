outrigger_library(ssh USES outrigger::core PRIVATE Qt6::Network qt6keychain PkgConfig::libssh2 RESOURCES remote/ssh/*)
