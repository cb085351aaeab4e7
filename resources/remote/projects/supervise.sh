# shellcheck shell=bash disable=SC2154,SC2317
# The end of a run's batch script: it starts the user's script, and passes signals and its exit status on.

# Slurm signals either this shell alone or every process. The witness dies in the second case, when the script has got the
# signal already.
outrigger_start_witness() {
    (trap - INT QUIT && exec sleep 1000d) </dev/null &>/dev/null &
    outrigger_witness=$!
    disown "$outrigger_witness"
}

outrigger_pass_on() {
    outrigger_is_interrupted=1
    [[ $1 != TERM ]] || outrigger_was_stopped=1
    command sleep 0.2
    if kill -0 "$outrigger_witness"; then kill -s "$1" "$outrigger_script"; else outrigger_start_witness; fi
} 2>/dev/null

outrigger_start_witness
# A command in the background would otherwise ignore two signals, and have no input.
(trap - INT QUIT && exec "${outrigger_command[@]}" "$@") <&0 &
outrigger_script=$!
for outrigger_signal in HUP INT QUIT USR1 USR2 ALRM TERM URG XCPU; do
    # shellcheck disable=SC2064 # The name is meant to be filled in now.
    trap "outrigger_pass_on $outrigger_signal" "$outrigger_signal"
done
outrigger_is_interrupted=1 outrigger_was_stopped=
while [[ $outrigger_is_interrupted ]]; do
    outrigger_is_interrupted=
    wait "$outrigger_script" && outrigger_status=0 || outrigger_status=$?
done
trap '' HUP INT QUIT USR1 USR2 ALRM URG XCPU
kill "$outrigger_witness" 2>/dev/null || true
outrigger_step give_up_code "${outrigger_was_stopped:+stopped-}$outrigger_status" 2>/dev/null || true
exit "$outrigger_status"
