# shellcheck shell=bash disable=SC2034,SC2154,SC2317
# The end of a run's batch script: it starts the user's script, and passes signals and its exit status on.
outrigger_logs=() outrigger_log_sizes=()
for outrigger_stream in 1 2; do
    outrigger_log=$(command readlink "/proc/$$/fd/$outrigger_stream")
    [[ -f $outrigger_log && $outrigger_log != "${outrigger_logs[0]-}" ]] || continue
    outrigger_logs+=("$outrigger_log") outrigger_log_sizes+=("$(command wc -c <"$outrigger_log")")
done
outrigger_step take_code || exit
builtin cd -- "$outrigger_folder" || exit
outrigger_began=$(command date +%s.%N)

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
(trap - INT QUIT && exec "${outrigger_command[@]}" "$outrigger_folder/$outrigger_path" "$@") <&0 &
outrigger_script=$!
for outrigger_signal in HUP INT QUIT USR1 USR2 ALRM TERM URG XCPU; do
    # shellcheck disable=SC2064 # The name is meant to be filled in now.
    trap "outrigger_pass_on $outrigger_signal" "$outrigger_signal"
done
if [[ $outrigger_continues ]]; then
    trap outrigger_warn URG
    trap 'outrigger_pass_on TERM; outrigger_judge stopped' TERM
fi
outrigger_is_interrupted=1 outrigger_was_stopped=
while [[ $outrigger_is_interrupted ]]; do
    outrigger_is_interrupted=
    wait "$outrigger_script" && outrigger_status=0 || outrigger_status=$?
done
trap '' HUP INT QUIT USR1 USR2 ALRM URG XCPU
kill "$outrigger_witness" 2>/dev/null || true
if [[ $outrigger_continues ]]; then
    trap '' TERM
    outrigger_judge ended
    # A program that has saved its checkpoint often exits with 0, which must not start the jobs that wait for its success.
    ((outrigger_verdict == 12)) || outrigger_status=75
fi
outrigger_step give_up_code "${outrigger_was_stopped:+stopped-}$outrigger_status" 2>/dev/null || true
[[ -z $outrigger_continues || $outrigger_verdict != 10 ]] || outrigger_step go_on
exit "$outrigger_status"
