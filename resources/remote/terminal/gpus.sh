# shellcheck shell=bash
# The interactive step of Slurm 20.11 is not told which GPUs are the job's, so its programs could take another job's.
# An ordinary step is told, and its first task on this node passes that on.
while IFS= read -r outrigger_setting; do
    export "${outrigger_setting?}"
done < <(
    # shellcheck disable=SC2016 # the step expands these
    srun bash -c '[ "$SLURM_LOCALID $SLURMD_NODENAME" != "0 $1" ] || env' - "$SLURMD_NODENAME" </dev/null |
        grep -E '^((CUDA|ROCR)_VISIBLE_DEVICES|GPU_DEVICE_ORDINAL)='
)
