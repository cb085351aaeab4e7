# `update_translations` collects every user-visible string into translations/outrigger_*.ts.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
add_custom_target(update_translations
    COMMAND Qt6::lupdate -locations none -no-obsolete -I src src ui -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
