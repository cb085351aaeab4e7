# shellcheck shell=bash
# estimate.sh WORK_DIR OPTIONS...: asks when the script on standard input would start. No job is queued.
cd -- "$HOME" && cd -- "${1:-.}" || exit 96
SLURM_TIME_FORMAT=%s outrigger_sbatch --test-only "${@:2}"
