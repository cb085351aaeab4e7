# shellcheck shell=bash disable=SC2154
# Decides whether a run goes on past its time limit. The next stretch is this job, requeued, or else a job that has been
# waiting for it. Each stretch that is cut short notes: stretch JOB VERDICT TASK NUMBER FIRST LAST SUM
task_key=$batch:${SLURM_ARRAY_TASK_ID-}

say() {
    echo "Outrigger: $*"
}

note_of_stretch() {
    grep -aE "^stretch [^ ]+ [a-z]+ $task_key $1 " "$record" | tail -n 1
}

waiting_jobs() {
    sed -nE "s/^\{.*\"job\":\"([0-9]+)[^\"]*\",\"part\":\"$batch([0-9]+)\".*/\2 \1/p" "$record" | sort -rnu |
        while read -r later id; do
            ((later <= place)) || echo "$id${SLURM_ARRAY_TASK_ID:+_$SLURM_ARRAY_TASK_ID}"
        done
}

# With a filter such as --state, scancel would take a whole array for one of its waiting tasks.
cancel_waiting_jobs() {
    waiting_jobs | xargs -r scancel --quiet
}

begin_stretch() {
    if ((place > 1)) && [[ $(note_of_stretch $((place - 1))) != *" next "* ]]; then
        # The run is over, and the job before this one had no chance to cancel it.
        cancel_waiting_jobs
        scancel "$job" && sleep 60
        return 1
    fi
    if ((outrigger_stretch > stretches)); then
        note stretch "$job" cap "$task_key" "$outrigger_stretch"
        stop "this run has had all its $stretches stretches, so the script was not started again."
    fi
    say "stretch $outrigger_stretch of at most $stretches begins."
    [[ /dev/stdout -ef /dev/stderr ]] || say "stretch $outrigger_stretch of at most $stretches begins." >&2
}

signal_on_all_nodes() (
    # srun takes many options from the environment, and the job's own are meant for its other steps.
    for name in "${!SLURM_@}" "${!SRUN_@}"; do
        [[ $name == SLURM_CONF* || $name == SLURM_JOB_ID || $name == SLURM_JWT ]] || unset "$name"
    done
    srun --jobid="$SLURM_JOB_ID" --overlap --immediate=30 --nodes="$1" --ntasks="$1" --ntasks-per-node=1 --cpus-per-task=1 \
        --mem=0 --gres=none --mpi=none --job-name=outrigger-signal \
        /bin/bash -c "$(declare -f signal_programs); signal_programs $signal '' 1" </dev/null
)

warn_programs() {
    local signalled='' nodes=${SLURM_JOB_NUM_NODES:-1}
    if [[ $script_handling != forwards ]]; then
        signalled=$(signal_programs "$signal" "$outrigger_script" $((nodes == 1)))
        ((nodes == 1)) || signalled+=$(signal_on_all_nodes "$nodes")
    fi
    [[ -n $signalled || $script_handling == ignores ]] || { kill -s "$signal" "$outrigger_script" && signalled=1; }
    if [[ -z $signalled ]]; then
        say "the time limit is near. No program here handles SIG$signal, so it goes on until Slurm stops it."
        return 1
    fi
    say "the time limit is near, so SIG$signal was sent."
}

# Prints "running" unless Slurm has begun to end the job.
state_in_slurm() {
    local state
    state=$(timeout 10 scontrol --oneliner show job "$job" 2>/dev/null)
    if [[ $state =~ \ Restarts=([0-9]+) ]] && ((BASH_REMATCH[1] > ${SLURM_RESTART_COUNT:-0} + ${outrigger_moves:-0})); then
        echo requeued
    elif [[ $state =~ \ Reason=TimeLimit|\ JobState=TIMEOUT ]]; then
        echo timed-out
    elif [[ $state =~ \ PreemptTime=[0-9] ]]; then
        [[ $state == *" JobState=RUNNING"* ]] && echo in-grace || echo preempted
    elif [[ $state == *" JobState="* && $state != *" JobState=RUNNING"* ]]; then
        echo cancelled
    else
        echo running
    fi
}

output_of_stretch() {
    local at
    for at in "${!outrigger_logs[@]}"; do tail -c +$((outrigger_log_sizes[at] + 1)) -- "${outrigger_logs[at]}"; done |
        tr '\r' '\n' | grep -avE '^(Outrigger|srun|slurmstepd[^ ]*): |error: \*\*\* |^ *$'
}

# Prints the first and the last position that this stretch's output names, each as EPOCH,STEP, and a checksum of its lines.
describe_output() {
    local bytes=0 at
    for at in "${!outrigger_logs[@]}"; do bytes=$((bytes + $(wc -c <"${outrigger_logs[at]}") - outrigger_log_sizes[at])); done
    if ((bytes > 64 << 20 || ${#outrigger_logs[@]} == 0)); then
        echo - - "unread$outrigger_stretch"
        return
    fi
    output_of_stretch | grep -aoiE "(^|[^a-z_])(global_)?(epoch|step|iter|iteration)[\"']?[ =:[]+[0-9]+" | awk '
        { kind = tolower($0) ~ /epoch/; sub(/^.*[^0-9]/, ""); if (!(kind in first)) first[kind] = $0; last[kind] = $0 }
        END { if (NR) printf "%.0f,%.0f %.0f,%.0f ", first[1], first[0], last[1], last[0]; else printf "- - " }'
    output_of_stretch | sort -u | cksum | tr ' ' -
}

has_written_files() {
    local log others=() found
    for log in "${outrigger_logs[@]}"; do others+=(! -samefile "$log"); done
    found=$(timeout 3 find -L "$folder" -name __pycache__ -prune -o -type f -newermt "@$outrigger_began" "${others[@]}" -print -quit)
    (($? == 124)) || [[ -n $found ]]
} 2>/dev/null

# made_progress FIRST LAST SUM: in doubt it succeeds, since stopping a sound run costs more than one idle stretch.
made_progress() {
    local first last sum
    read -r _ _ _ _ _ first last sum < <(note_of_stretch $((outrigger_stretch - 1)))
    if [[ $1 == - ]]; then
        [[ $3 != *-0 && $3 != "$sum" ]] || has_written_files
    elif [[ $1 == "$first" ]] && ((${2%,*} < ${last%,*} || (${2%,*} == ${last%,*} && ${2#*,} <= ${last#*,}))); then
        [[ $1 == "$2" ]] && has_written_files
    fi
}

# judge_stretch MOMENT: called when the job is told to stop, and when the script has ended. Its exit status is 0 if there is
# nothing to decide yet, 10 if the next stretch is due, 11 if the run stops unfinished, and 12 if it has ended by itself.
judge_stretch() {
    local state verdict=next description=(- - -)
    state=$(state_in_slurm)
    [[ $1 == ended || ! $state =~ running|in-grace ]] || return 0
    if [[ $state == cancelled || ($state == running && -z $outrigger_was_warned) ]]; then
        cancel_waiting_jobs
        return 12
    fi
    # A job that was preempted may have had no time to do anything.
    if [[ $state == running || $state == timed-out ]]; then
        read -ra description < <(describe_output)
        made_progress "${description[@]}" || verdict=stuck
    fi
    ((outrigger_stretch < stretches)) || verdict=cap
    note stretch "$job" "$verdict" "$task_key" "$outrigger_stretch" "${description[@]}"
    [[ $verdict != next ]] || return 10
    cancel_waiting_jobs
    if [[ $verdict == cap ]]; then
        say "the run stops unfinished, since it has had all its $stretches stretches." >&2
    else
        say "the run stops, since stretch $outrigger_stretch made no progress. The program must resume from its own checkpoint." >&2
    fi
    return 11
}

go_on() {
    local pause
    [[ -z $(waiting_jobs) && $(state_in_slurm) != requeued ]] || return 0
    for pause in 1 5 15 0; do
        scontrol requeue "$job" && return
        sleep "$pause"
    done
    say "Slurm would not requeue the job, so the run stops unfinished." >&2
}
