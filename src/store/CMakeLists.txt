outrigger_library(store USES outrigger::core Qt6::Sql RESOURCES store/*.sql)
