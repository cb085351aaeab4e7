# shellcheck shell=bash
# run.sh FOLDER apply|undo|finish: runs one function of FOLDER/chore.sh, in a job or detached on a login node.
# All that the app needs goes into files there, so it may be closed meanwhile.
change=$1 phase=$2
# shellcheck disable=SC2034 # The scripts that the first release stored know their folder by this name.
chore=$change
exec >>"$change/log" 2>&1 </dev/null
report() {
    echo "$phase $1" >"$change/state.new" && mv "$change/state.new" "$change/state"
}
[[ ! -e $change/cancel ]] || exit
[[ -z $SLURM_JOB_ID ]] || echo "$SLURM_JOB_ID" >"$change/job"
mkdir -p "$change/notes"
touch "$change/alive"
report running

# step FUNCTION [always]: runs it if the change has it, and sets $status. With "always" it cannot be cancelled.
# Bash would ignore `set -e` in the function if a step were part of a condition.
step() {
    set -m
    (
        cd || exit
        # shellcheck disable=SC1091 # The app writes both.
        source "$change/chore.sh" && { [[ ! -e $change/replacement.sh ]] || source "$change/replacement.sh"; } || exit
        [[ $1 == "$phase" ]] || declare -F "$1" >/dev/null || exit 0
        set -eo pipefail
        "$1"
    ) &
    worker=$!
    set +m
    for ((tick = 1; ; ++tick)); do
        kill -0 "$worker" 2>/dev/null || break
        [[ -n $2 || ! -e $change/cancel ]] || kill -TERM -- "-$worker"
        ((tick % 10)) || touch "$change/alive"
        if ((tick % 30 == 0)) && [[ -L $change/growing ]]; then
            size=$(timeout 20 du -sDB1 "$change/growing" 2>/dev/null | cut -f 1)
            echo "$size" >"$change/size"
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
        touch "$change/ended"
        status=$applied
        ((status != 0)) || step check_after
    fi
    if ((status != 0)) && [[ -e $change/notes/checked && ! -e $change/cancel ]]; then
        step undo always
        if ((status == 0)); then outcome=reverted; else outcome=failed; fi
    fi
}

outcome=
if [[ $phase == apply ]]; then apply_with_checks; else step "$phase"; fi
rm -f "$change/growing" "$change/size"
touch "$change/alive"
if [[ -n $outcome ]]; then
    report "$outcome"
elif ((status == 0)); then
    report succeeded
elif [[ -e $change/cancel ]]; then
    report cancelled
elif [[ $phase != apply && -e $change/stopped ]]; then
    report stopped
else
    [[ -e $change/stopped ]] || echo "It ended with status $status."
    report failed
fi
# Jobs may wait for this one to succeed.
[[ -z $outcome ]] && ((status == 0))
