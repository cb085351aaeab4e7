outrigger_library(environment USES outrigger::files outrigger::script RESOURCES environment/* remote/environment/*)
