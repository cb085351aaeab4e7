outrigger_library(guisupport WIDGETS USES outrigger::gui outrigger::testsupport)
