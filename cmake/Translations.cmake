# Embeds translations/*.ts in both programs. scripts/translations.py keeps those up to date.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
add_library(outrigger_translations STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(outrigger_translations PRIVATE Qt6::Core)
qt_add_lrelease(outrigger_translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(outrigger_translations translations PREFIX /translations BASE ${PROJECT_BINARY_DIR} FILES ${compiled})
target_link_libraries(outrigger PRIVATE outrigger_translations)
target_link_libraries(outrigger-cli PRIVATE outrigger_translations)
