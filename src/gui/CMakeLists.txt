outrigger_library(gui WIDGETS
    USES
        outrigger::cluster
        outrigger::diagnosis
        outrigger::environment
        outrigger::files
        outrigger::gpuuse
        outrigger::health
        outrigger::logs
        outrigger::notebooks
        outrigger::script
        outrigger::terminal
        Qt6::Charts
        Qt6::Svg
        ${OUTRIGGER_HIGHLIGHTING}
    RESOURCES
        gui/*
        icons/*
        syntax/*
)
set_target_properties(outrigger_gui PROPERTIES AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)
if(TARGET Qt6::DBus)
    target_link_libraries(outrigger_gui PRIVATE Qt6::DBus)
endif()

add_executable(outrigger WIN32 main.cpp)
outrigger_configure_target(outrigger ON)
target_link_libraries(outrigger PRIVATE outrigger::gui)
install(TARGETS outrigger)
