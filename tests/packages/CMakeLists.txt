outrigger_add_test(add-to-desktop SOURCE add-to-desktop.sh COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/add-to-desktop.sh)

# A sanitizer's build is not one that anybody installs.
if(NOT OUTRIGGER_SANITIZE)
    outrigger_add_test(packages SOURCE installs.sh
        COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/installs.sh ${PROJECT_BINARY_DIR})
endif()
