# Not part of testsupport, since it replaces the clocks of every program that links it.
outrigger_library(testclock)
target_include_directories(outrigger_testclock PUBLIC ${PROJECT_SOURCE_DIR}/tests)
