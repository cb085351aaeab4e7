outrigger_library(gpuuse USES outrigger::cluster RESOURCES remote/gpuuse/*)
