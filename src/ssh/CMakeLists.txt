outrigger_library(ssh USES outrigger::core PRIVATE Qt6::Network qt6keychain OpenSSL::Crypto OpenSSL::SSL PkgConfig::libssh2 RESOURCES remote/ssh/*)
