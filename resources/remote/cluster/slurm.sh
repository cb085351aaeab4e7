# shellcheck shell=bash
# slurm.sh PROGRAM ARGS: runs a Slurm command, free of the user's own settings for its output.
unset "${!SQUEUE_@}" "${!SINFO_@}" "${!SACCT_@}" "${!SACCTMGR_@}" "${!SSHARE_@}" "${!SCONTROL_@}" "${!SCANCEL_@}" \
    SLURM_JSON SLURM_YAML
# Without SLURM_BITSTR_LEN, the id of an array's waiting tasks is cut short.
export LC_ALL=C SLURM_TIME_FORMAT=%s SLURM_BITSTR_LEN=0
"$@"
