outrigger_library(jobhosts USES outrigger::cluster outrigger::notebooks RESOURCES remote/jobhosts/*)
