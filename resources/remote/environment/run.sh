# shellcheck shell=bash
# run.sh FOLDER apply|undo|finish: runs one function of FOLDER/chore.sh, in a job or detached on a login node.
# All that the app needs goes into files there, so it may be closed meanwhile.
chore=$1 phase=$2
exec >>"$chore/log" 2>&1 </dev/null
report() {
    echo "$phase $1" >"$chore/state.new" && mv "$chore/state.new" "$chore/state"
}
[[ ! -e $chore/cancel ]] || exit
[[ -z $SLURM_JOB_ID ]] || echo "$SLURM_JOB_ID" >"$chore/job"
mkdir -p "$chore/notes"
touch "$chore/alive"
report running

# step FUNCTION [always]: runs it if the chore has it, and sets $status. With "always" it cannot be cancelled.
# Bash would ignore `set -e` in the function if a step were part of a condition.
step() {
    set -m
    (
        cd || exit
        # shellcheck disable=SC1091 # The app writes both.
        source "$chore/chore.sh" && { [[ ! -e $chore/replacement.sh ]] || source "$chore/replacement.sh"; } || exit
        [[ $1 == "$phase" ]] || declare -F "$1" >/dev/null || exit 0
        set -eo pipefail
        "$1"
    ) &
    worker=$!
    set +m
    for ((tick = 1; ; ++tick)); do
        kill -0 "$worker" 2>/dev/null || break
        [[ -n $2 || ! -e $chore/cancel ]] || kill -TERM -- "-$worker"
        ((tick % 10)) || touch "$chore/alive"
        if ((tick % 30 == 0)) && [[ -L $chore/growing ]]; then
            size=$(timeout 20 du -sDB1 "$chore/growing" 2>/dev/null | cut -f 1)
            echo "$size" >"$chore/size"
        fi
        if ((tick < 30)); then sleep 0.1; else sleep 1; fi
    done
    wait "$worker"
    status=$?
}
trap 'kill -TERM -- "-$worker"' TERM

# A fix that has checks is rolled back if it fails or does harm.
apply_with_checks() {
    step check_before
    if ((status == 0)); then
        step apply
        local applied=$status
        step note_result always
        touch "$chore/ended"
        status=$applied
        ((status != 0)) || step check_after
    fi
    if ((status != 0)) && [[ -e $chore/notes/checked && ! -e $chore/cancel ]]; then
        step undo always
        if ((status == 0)); then outcome=reverted; else outcome=failed; fi
    fi
}

outcome=
if [[ $phase == apply ]]; then apply_with_checks; else step "$phase"; fi
rm -f "$chore/growing" "$chore/size"
touch "$chore/alive"
if [[ -n $outcome ]]; then
    report "$outcome"
elif ((status == 0)); then
    report succeeded
elif [[ -e $chore/cancel ]]; then
    report cancelled
elif [[ $phase != apply && -e $chore/stopped ]]; then
    report stopped
else
    [[ -e $chore/stopped ]] || echo "It ended with status $status."
    report failed
fi
