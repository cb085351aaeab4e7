outrigger_tests(USES outrigger::slurm)
