find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
outrigger_library(script USES outrigger::core outrigger::sites outrigger::slurm RESOURCES sbatch/* templates/*)
target_include_directories(outrigger_script SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
