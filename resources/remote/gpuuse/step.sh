# shellcheck shell=bash
# step.sh SECONDS NODE_SCRIPT SRUN_LINE: runs the step, until it ends or this is ended.
seconds=$1 node_script=$2

# srun takes many options from the environment, and the user's own are meant for other steps.
for name in "${!SLURM_@}" "${!SRUN_@}"; do
    [[ $name == SLURM_CONF* || $name == SLURM_CLUSTERS || $name == SLURM_JWT ]] || unset "$name"
done

# srun hands its input to every node: first the script, then a line for each reading.
feed() {
    printf '%s\0' "$node_script"
    while echo; do sleep "$seconds"; done
}

eval "$3" < <(feed 2>/dev/null) 2>&1
