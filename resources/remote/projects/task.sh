# shellcheck shell=bash disable=SC2154
# Gives a sweep's task its folder, and its values as variables and in place of {NAME} in the arguments.
outrigger_folder+=/task-$outrigger_task
outrigger_settings=() outrigger_arguments=()
for outrigger_at in "${!outrigger_names[@]}"; do
    outrigger_settings+=("${outrigger_names[outrigger_at]}=${outrigger_values[outrigger_at]}")
done
# One pass from left to right, so that a value which looks like {NAME} stays as it is.
for outrigger_rest in "$@"; do
    outrigger_word=
    while [[ $outrigger_rest == *\{* ]]; do
        outrigger_word+=${outrigger_rest%%\{*} outrigger_rest=${outrigger_rest#*\{} outrigger_filling=\{
        for outrigger_at in "${!outrigger_names[@]}"; do
            [[ $outrigger_rest == "${outrigger_names[outrigger_at]}"\}* ]] || continue
            outrigger_filling=${outrigger_values[outrigger_at]} outrigger_rest=${outrigger_rest#*\}}
            break
        done
        outrigger_word+=$outrigger_filling
    done
    outrigger_arguments+=("$outrigger_word$outrigger_rest")
done
set -- "${outrigger_arguments[@]}"
# Compiled modules would cost each task a few more files of the quota.
outrigger_command=(env "${outrigger_settings[@]}" PYTHONDONTWRITEBYTECODE=1 "${outrigger_command[@]}")
export OUTRIGGER_TASK=$outrigger_task SLURM_SUBMIT_DIR=$outrigger_folder
