outrigger_library(cluster
    USES outrigger::script outrigger::sites outrigger::slurm outrigger::ssh outrigger::store
    RESOURCES remote/cluster/*)
