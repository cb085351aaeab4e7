# shellcheck shell=sh disable=SC2154 # The variables are set by the lines before these.
# This step waits on each node, and removes the folder once the job has ended and nothing uses it.
# Before Slurm 22.05 it would hold up the job's own steps.
# shellcheck disable=SC2016
(srun --version | grep -q ' 2[01]\.' ||
    env -u MIOPEN_USER_DB_PATH -u SLURM_NTASKS_PER_GPU -u SLURM_GPUS_PER_NODE -u SLURM_GPUS_PER_SOCKET \
        srun --job-name=miopen-cache --overlap --immediate=30 --mem=0 --gres=none --mpi=none --cpu-bind=none \
        --ntasks="$SLURM_JOB_NUM_NODES" --ntasks-per-node=1 --output=all --export=ALL sh -c '
        trap "" USR1 USR2; trap : TERM; echo; exec >/dev/null 2>&1; sleep infinity; trap "" TERM
        while kill -0 "$1" || grep -qF "MIOPEN_USER_DB_PATH=$0" /proc/[0-9]*/environ; do sleep 0.1; done
        case $0 in */miopen-*-"$SLURM_JOB_ID"-??????) rm -rf -- "$0" ;; esac' "$miopen_cache" $$ </dev/null 2>/dev/null &) | (head -n "$SLURM_JOB_NUM_NODES" >/dev/null)
