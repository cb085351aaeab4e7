outrigger_library(health
    USES outrigger::cluster outrigger::script
    RESOURCES remote/health/*)

# Clusters get the probe as source.
file(GLOB probe CONFIGURE_DEPENDS ../probe/*.h ../probe/*.cpp ../probe/*.sh ../probe/*.py)
qt_add_resources(outrigger_health outrigger_probe PREFIX / BASE ${PROJECT_SOURCE_DIR}/src FILES ${probe})
