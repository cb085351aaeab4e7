# shellcheck shell=bash disable=SC2154
# Runs in a job, before and after the user's script. While a run has a job at work, its folder holds copies of the code,
# which the job may write to. Afterwards the unchanged ones become hard links to the snapshot, which cost no quota.
# The tasks of an array share the folder, so the first makes the copies and the last gives them up.
# Each task of a sweep has a folder of its own, in which only what it wrote is left.
folder=$outrigger_folder active=$record.active${outrigger_task:+-$outrigger_task}
job=${SLURM_ARRAY_JOB_ID:-$SLURM_JOB_ID}${SLURM_ARRAY_TASK_ID:+_$SLURM_ARRAY_TASK_ID}

stop() {
    echo "Outrigger: $1" >&2
    exit 1
}

note() {
    [[ ! -f $record ]] || echo "$*" >>"$record"
}

has_ended() {
    local state
    state=$(squeue --noheader --format=%T --jobs="$1" 2>&1)
    [[ $state != *RUNNING* && $state != *COMPLETING* && ($state != *error* || $state == *"Invalid job id"*) ]]
}

# A link is made in one step on every shared file system, and names its owner.
lock() {
    local tries=0 owner failures=0
    until mkdir -p -- "$active" && ln -sT -- "$job" "$active/lock"; do
        if owner=$(readlink -- "$active/lock"); then
            failures=0
            if [[ $owner == "$job" ]] || { ((++tries % 150 == 0)) && has_ended "$owner"; }; then
                [[ $(readlink -- "$active/lock") != "$owner" ]] || rm -f -- "$active/lock"
            fi
        elif ((++failures > 50)); then
            return 1
        fi
        sleep 0.2
    done 2>/dev/null
    trap 'rm -f -- "$active/lock"; rmdir -- "$active" 2>/dev/null' EXIT
}

copy_code() {
    local path wanted=()
    if ! is_intact "$snapshot" 2>/dev/null; then
        touch -- "${snapshot%/*}/damaged"
        stop "this run's code has been purged or changed in $snapshot, so the script was not started. Run it again, and the code is sent anew."
    fi
    # An attempt that was killed while it copied may have left half a file.
    [[ ! -e $active/copying ]] || (cd -- "$folder" && xargs -0 -r rm -df -- <"$active/copying") 2>/dev/null
    while IFS= read -r -d '' path; do
        [[ -L $folder/$path || (-e $folder/$path && ! $folder/$path -ef $snapshot/$path) ]] || wanted+=("$path")
    done < <(find "$snapshot" -mindepth 1 \( ! -type d -o -empty \) -printf '%P\0')
    ((${#wanted[@]})) || return 0
    printf '%s\0' "${wanted[@]}" >"$active/copying" && cd -- "$snapshot" &&
        xargs -0 cp -dR --remove-destination --parents -t "$folder" -- <"$active/copying" && cd -- "$folder" || return
    for path in "${wanted[@]}"; do [[ -L $path ]] || printf '%s\0' "$path"; done | xargs -0 -r chmod u+w -- &&
        rm -- "$active/copying"
}

make_task_folder() {
    local path
    # A task that is run again starts afresh, and what it wrote before is kept beside it.
    if [[ -e $folder && $outrigger_stretch == 1 && -z $resumes ]]; then
        mv -T -- "$folder" "$folder.before-$job" && rm -rf -- "$active" || return
    fi
    mkdir -p -- "$folder" && cd -- "$run_folder" || return
    while IFS= read -r -d '' path; do
        if [[ ! -L $path ]]; then
            mkdir -p -- "$folder/$path"
        elif [[ ! -L $folder/$path ]]; then
            cp -dT -- "$path" "$folder/$path"
        fi
    done < <(find . -mindepth 1 -path './task-[0-9]*' -prune -o \( -type d -o -type l \) -print0)
    printf %s "$script_text" >"$folder/$script_path" && chmod u+x -- "$folder/$script_path"
}

empty_task_folder() {
    local path
    cd -- "$folder" || return
    ((${#copied[@]} == 0)) || printf '%s\0' "${copied[@]}" | xargs -0 rm -f --
    [[ $(<"$script_path") != "$(printf %s "$script_text")" ]] || rm -f -- "$script_path"
    while IFS= read -r -d '' path; do
        [[ $(readlink -- "$path") != "$(readlink -- "$run_folder/$path" || readlink -- "$snapshot/$path")" ]] || rm -f -- "$path"
    done < <(find . -type l -print0)
    while IFS= read -r -d '' path; do
        [[ ! -d $snapshot/$path && ! -d $run_folder/$path ]] || rmdir -- "$path"
    done < <(find . -mindepth 1 -depth -type d -print0)
}

take_code() {
    [[ -d $run_folder ]] || stop "this run's folder, $run_folder, has been purged or removed. Run it again."
    [[ -z $environment || -f $environment/outrigger.json ]] ||
        stop "the project's environment, $environment, is missing or could not be built. See Changes in the Environment pane."
    local log lines advice="could not put the code in $folder. Check your quota there."
    lines="start $job $(date +%s) $SLURM_JOB_NODELIST $outrigger_stretch $part"
    for log in "${outrigger_logs[@]}"; do
        [[ $log == *$'\n'* ]] || lines+=$'\n'"log $job ${log#"$run_folder"/}"
    done
    note "$lines"
    [[ -z $outrigger_task ]] || make_task_folder || stop "$advice"
    { lock && touch -- "$active/job-$job"; } || stop "$advice"
    [[ ! -e $active/copied ]] || return 0
    if ! (copy_code && touch -- "$active/copied"); then
        rm -f -- "$active/job-$job"
        note end "$job" "$(date +%s)" 1
        [[ -e ${snapshot%/*}/damaged ]] || stop "$advice"
        exit 1
    fi
    # Slurm does not record modules, and the script may name them without their versions.
    (load_modules &>/dev/null && note modules "${LOADEDMODULES-}") </dev/null &>/dev/null &
}

# give_up_code STATUS
give_up_code() {
    local other path shared=()
    note end "$job" "$(date +%s)" "$1"
    lock || return
    rm -f -- "$active/job-$job"
    # Jobs that the script has submitted go on to use the folder.
    [[ -z $keeps_copies ]] || return 0
    for other in "$active"/job-*; do [[ ! -e $other ]] || return 0; done
    rm -f -- "$active/copied"
    compare_code "$snapshot" "$folder"
    if [[ -n $outrigger_task ]]; then
        empty_task_folder
        return
    fi
    for path in "${copied[@]}"; do
        # A file that the job made executable keeps that, as the script itself does.
        [[ -x $folder/$path && ! -x $snapshot/$path ]] || shared+=("$path")
    done
    ((${#shared[@]})) && cd -- "$snapshot" || return 0
    # Without this test, a file system that has no hard links would lose the files.
    ln -fT -- "${shared[0]}" "$active/test" && rm -- "$active/test" || return 0
    printf '%s\0' "${shared[@]}" | xargs -0 cp -l --remove-destination --parents -t "$folder" --
}
