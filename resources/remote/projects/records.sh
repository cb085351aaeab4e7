# shellcheck shell=bash disable=SC2154
# Finding, reading and clearing runs.

# Prints the size and the path of each record.
list_records() {
    local folder
    read_roots
    ! find_root || roots+=("$root")
    for root in "${roots[@]}"; do
        for folder in "$root"/*/.outrigger/runs; do
            [[ ! -d $folder ]] || find "$folder" -maxdepth 1 -type f -printf '%s\0%p\0' || exit
        done
    done
}

# Records are text, so each can end in NUL. One that a network file system has filled with NUL loses those.
read_records() {
    local path
    for path in "${paths[@]}"; do
        head -c 16M -- "$path" | tr -d '\0'
        printf '\0'
    done
}

extend_records() {
    local at
    for at in "${!paths[@]}"; do
        [[ ! -f ${paths[at]} ]] || printf %s "${lines[at]}" >>"${paths[at]}" || exit
    done
}

# list_results FOLDER SNAPSHOT SCRIPT: the size and the path of each file that the run made or changed.
list_results() {
    local active task code=("$3")
    [[ -d $1 ]] || return 0
    # A sweep's task holds a copy of the code while it runs, and after it was killed outright.
    for active in '' "${1%/*}/.outrigger/runs/${1##*/}".active-*; do
        task=${active:+task-${active##*-}/}
        [[ -d $2 && -d $1/$task ]] || continue
        compare_code "$2" "$1/$task"
        code+=("$task$3" "${linked[@]/#/$task}" "${copied[@]/#/$task}")
    done
    find "$1" -name __pycache__ -prune -o -type f -printf '%P\0' | sort -z |
        comm -z -23 - <(printf '%s\0' "${code[@]}" | sort -z) | head -z -n "$most" |
        (cd -- "$1" && sed -z 's,^,./,' | xargs -0 -r stat --printf '%s\0%n\0' --)
    return 0
}

results_of_run() {
    local kind path
    [[ -d $folder ]] || reply gone
    printf '%s\0' results
    list_results "$folder" "$snapshot_folder" "$script_path"
    # These follow as records whose size is a word.
    cd -- "$folder" && find . -type d ! \( -readable -executable \) -prune -printf 'closed\0%p\0' -o -type l -printf 'link\0%p\0' |
        while IFS= read -r -d '' kind && IFS= read -r -d '' path; do
            [[ -L $snapshot_folder/$path || -L $snapshot_folder/${path#./task-*/} ]] || printf '%s\0' "$kind" "$path"
        done
    return 0
}

# A job that is no run may share its folder with others, so only the dates tell what it wrote.
results_of_job() {
    cd -- "$folder" || reply gone
    printf '%s\0' results
    timeout 60 find . -mindepth 1 -xdev \( -type d \( -name '.*' -o -name __pycache__ -o -name 'outrigger-runs*' \) -prune \) \
        -o -type f -newermt "@$since" ! -newermt "@$until" -printf '%s\0%p\0' 2>/dev/null | head -z -n $((2 * most))
    ((PIPESTATUS[0] != 124)) || printf '\0slow'
}

count_results() {
    list_results "${folders[$1]}" "${snapshot_folders[$1]}" "${script_paths[$1]}" | tr '\n\0' ' \n' |
        awk 'NR % 2 { bytes += $1 } END { printf "%d %.0f", NR / 2, bytes }'
}

count_all_results() {
    local at
    for at in "${!folders[@]}"; do printf '%s\0' "$(count_results "$at")"; done
}

# A run is removed only if its record is beside it, and it holds what the user was told. Prints a word for each.
clear_runs() {
    local at folder used snapshot
    local -A freed
    for at in "${!folders[@]}"; do
        folder=${folders[at]}
        use_project "${folder%/*}"
        if [[ -e $folder && (-L $folder || ! -f $records/${folder##*/}) ]]; then
            printf '%s\0' foreign
        elif [[ -d $folder && -n $(find "$folder" -type d ! \( -readable -executable \) -print -quit) ]]; then
            printf '%s\0' closed
        elif [[ $(count_results "$at") != "${counts[at]}" ]]; then
            printf '%s\0' changed
        elif remove_tree "$folder" && rm -rf -- "$records/${folder##*/}".active* && rm -f -- "$records/${folder##*/}"; then
            freed[$project_folder]+=" ${snapshot_folders[at]##*/} "
            printf '%s\0' cleared
        else
            printf '%s\0' failed
        fi
    done
    for folder in "${!freed[@]}"; do
        use_project "$folder"
        used=$(
            set -o pipefail
            find "$records" -maxdepth 1 -type f -exec head -qn 1 -- {} + | { grep -ao '"snapshot":"[0-9a-f]*"' || true; }
        ) || continue
        for snapshot in "$snapshots"/*; do
            [[ ${snapshot##*/} =~ ^[0-9a-f]{20}$ && $used != *"${snapshot##*/}"* ]] || continue
            # A young one may belong to a run that is just being started.
            [[ ${freed[$folder]} != *"${snapshot##*/}"* && -z $(find "$snapshot" -maxdepth 0 -cmin +60) ]] ||
                remove_tree "$snapshot"
        done
    done
}

# For a run that Slurm did not take, whose folder was made moments ago.
discard_run() {
    use_project "${folder%/*}"
    remove_tree "$folder" && rm -f -- "$records/${folder##*/}"
}

look_for_environment() {
    [[ ! -f $folder/outrigger.json || ! -f $folder/bin/activate ]] || reply ready
}
