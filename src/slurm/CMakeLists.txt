outrigger_library(slurm USES outrigger::core)
