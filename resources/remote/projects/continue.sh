# shellcheck shell=bash disable=SC2034,SC2154,SC2317
# What the batch script of a run in stretches does before its time limit, when it is stopped, and at its end.
outrigger_was_warned='' outrigger_verdict=0
export OUTRIGGER_STRETCH=$outrigger_stretch PYTHONUNBUFFERED=${PYTHONUNBUFFERED-1}
outrigger_step begin_stretch || exit

outrigger_warn() {
    outrigger_is_interrupted=1
    ! outrigger_step warn_programs || outrigger_was_warned=1
}

# Slurm kills the job soon after it has told it to stop, so this cannot wait for the script to end.
outrigger_judge() {
    ((outrigger_verdict == 0)) || return 0
    outrigger_step judge_stretch "$1" || outrigger_verdict=$?
    [[ $1 != stopped || $outrigger_verdict != 10 ]] || outrigger_step go_on
}
