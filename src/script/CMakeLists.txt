find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
outrigger_library(script USES outrigger::core outrigger::sites outrigger::slurm RESOURCES sbatch/* templates/*)

# dtl 1.20 has a const function that assigns to a member, which Clang 19 refuses even though nothing calls it.
file(GLOB headers RELATIVE ${DTL_INCLUDE_DIR} ${DTL_INCLUDE_DIR}/dtl/*.hpp)
foreach(header IN LISTS headers)
    file(READ ${DTL_INCLUDE_DIR}/${header} text)
    string(REPLACE "enableTrivial () const" "enableTrivial ()" text "${text}")
    file(GENERATE OUTPUT mended/${header} CONTENT "${text}")
endforeach()
target_include_directories(outrigger_script SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/mended)
