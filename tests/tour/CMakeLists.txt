add_executable(tour EXCLUDE_FROM_ALL tour.cpp)
outrigger_configure_target(tour ON)
target_link_libraries(tour PRIVATE outrigger::guisupport outrigger_translations)
