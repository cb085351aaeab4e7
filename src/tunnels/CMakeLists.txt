outrigger_library(tunnels USES outrigger::cluster PRIVATE Qt6::Network)
