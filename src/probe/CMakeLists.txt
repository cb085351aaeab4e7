# Clusters build the probe with build.sh. This is its CPU emulation, for tests and the demo. It uses no Qt, and no
# sanitizers, which cannot follow its fibres.
add_executable(outrigger-probe-emulated main.cpp)
set_target_properties(outrigger-probe-emulated PROPERTIES
    CXX_STANDARD 17 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_compile_options(outrigger-probe-emulated PRIVATE
    -O1 -ffp-contract=off -Wall -Wextra $<$<BOOL:${OUTRIGGER_WERROR}>:-Werror>)
if(NOT LINUX OR NOT BUILD_TESTING)
    set_target_properties(outrigger-probe-emulated PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
