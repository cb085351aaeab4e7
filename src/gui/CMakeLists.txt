outrigger_library(gui WIDGETS
    USES
        outrigger::editing
        outrigger::services
        outrigger::terminal
        Qt6::Network
        Qt6::Svg
        ${OUTRIGGER_DESKTOP}
        ${OUTRIGGER_HIGHLIGHTING}
    RESOURCES
        gui/*
        icons/*
        syntax/*
        themes/*
)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # The loader searches libraries in this order, and most symbols are Qt's, so the program starts sooner.
    target_link_options(outrigger_gui INTERFACE
        "LINKER:--push-state,--no-as-needed,$<TARGET_FILE:Qt6::Core>,$<TARGET_FILE:Qt6::Gui>,$<TARGET_FILE:Qt6::Widgets>,--pop-state")
endif()
set_target_properties(outrigger_gui PROPERTIES AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(outrigger_gui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(outrigger WIN32 MACOSX_BUNDLE main.cpp)
outrigger_configure_target(outrigger ON)
target_link_libraries(outrigger PRIVATE outrigger::gui)
# On Windows, Qt defines a macro for this program alone, which the shared precompiled header lacks.
if(WIN32)
    set_target_properties(outrigger PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
