# shellcheck shell=bash
# Prints the variables from which sbatch and salloc take options, each as NAME=value and NUL-terminated.
env -0 | grep -zaE '^S(BATCH|ALLOC)_'
