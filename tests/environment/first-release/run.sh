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
touch "$chore/alive"
report running

set -m
(
    cd || exit
    # shellcheck disable=SC1091 # The app writes it.
    source "$chore/chore.sh"
    set -eo pipefail
    "$phase"
) &
worker=$!
set +m
trap 'kill -TERM -- "-$worker"' TERM

for ((tick = 1; ; ++tick)); do
    kill -0 "$worker" 2>/dev/null || break
    [[ ! -e $chore/cancel ]] || kill -TERM -- "-$worker"
    ((tick % 10)) || touch "$chore/alive"
    if ((tick % 30 == 0)) && [[ -L $chore/growing ]]; then
        size=$(timeout 20 du -sDB1 "$chore/growing" 2>/dev/null | cut -f 1)
        echo "$size" >"$chore/size"
    fi
    if ((tick < 30)); then sleep 0.1; else sleep 1; fi
done
wait "$worker"
status=$?
rm -f "$chore/growing" "$chore/size"
touch "$chore/alive"
if ((status == 0)); then
    report succeeded
elif [[ -e $chore/cancel ]]; then
    report cancelled
else
    echo "It ended with status $status."
    report failed
fi
