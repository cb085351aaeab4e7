add_test(NAME add-to-desktop COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/add-to-desktop.sh)

# A sanitizer's build is not one that anybody installs.
if(NOT OUTRIGGER_SANITIZE)
    add_test(NAME packages COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/installs.sh ${PROJECT_BINARY_DIR})
    set_tests_properties(packages PROPERTIES TIMEOUT 900)
endif()
