outrigger_library(cli USES outrigger::services)

add_executable(outrigger-cli main.cpp)
outrigger_configure_target(outrigger-cli OFF)
target_link_libraries(outrigger-cli PRIVATE outrigger::cli)
