outrigger_library(notebooks
    USES outrigger::logs outrigger::script outrigger::tunnels
    PRIVATE Qt6::Network OpenSSL::Crypto
    RESOURCES remote/notebooks/*)
