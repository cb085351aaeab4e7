# shellcheck shell=bash disable=SC2034,SC2154
# Where runs are kept:
#   BASE/outrigger-runs/PROJECT/RUN                              the folder that a run starts in
#   BASE/outrigger-runs/PROJECT/.outrigger/runs/RUN              its record
#   BASE/outrigger-runs/PROJECT/.outrigger/snapshots/SNAPSHOT    its code, read-only
known_roots=$outrigger_state/run-folders

# reply WORD FIELD...: ends the command. Every field ends in NUL.
reply() {
    printf '%s\0' "$@"
    exit 0
}

# Sets $expanded. Only ~ and plain variables are expanded, so a project's file cannot run anything. It fails if a variable
# is unset.
expand() {
    local rest=$1 name
    [[ $rest != \~ && $rest != \~/* ]] || rest=\$HOME${rest:1}
    expanded=
    while [[ $rest =~ ^([^$]*)\$(\{([A-Za-z_][A-Za-z0-9_]*)\}|([A-Za-z_][A-Za-z0-9_]*))(.*)$ ]]; do
        name=${BASH_REMATCH[3]}${BASH_REMATCH[4]}
        [[ -n ${!name} ]] || return
        expanded+=${BASH_REMATCH[1]}${!name}
        rest=${BASH_REMATCH[5]}
    done
    expanded+=$rest
    [[ $expanded == /* ]] || expanded=$HOME/$expanded
}

# Sets $root from $base, which is empty where neither the project nor the site's profile names a folder.
find_root() {
    if ! { expand "${base:-\$SCRATCH}" && [[ -d $expanded && -w $expanded ]]; }; then
        [[ -z $base ]] || return
        expanded=$HOME
    fi
    # Slurm reports a job's folder without links.
    expanded=$(cd -P -- "$expanded" && pwd) || return
    root=${expanded%/}/outrigger-runs
    # At some sites a whole group shares one scratch folder.
    [[ -O $expanded ]] || root+=-$(id -un)
}

read_roots() {
    local known
    roots=()
    [[ -f $known_roots ]] || return 0
    while IFS= read -r -d '' known; do roots+=("$known"); done <"$known_roots"
}

use_project() {
    project_folder=$1
    snapshots=$1/.outrigger/snapshots
    records=$1/.outrigger/runs
}

make_project_folder() {
    local known
    find_root || reply no-base "$base"
    [[ -e $root ]] || mkdir -m 700 -- "$root"
    [[ -d $root && -O $root ]] || reply no-base "$root"
    use_project "$root/$project"
    [[ -d $snapshots && -d $records ]] || mkdir -p -- "$snapshots" "$records" || exit
    read_roots
    for known in "${roots[@]}"; do
        [[ $known != "$root" ]] || return 0
    done
    printf '%s\0' "$root" >>"$known_roots"
}

# Only folders get a new mode, since files are hard links to those of other runs.
remove_tree() {
    [[ -e $1 ]] || return 0
    rm -rf --one-file-system -- "$1" 2>/dev/null && return
    find "$1" -xdev -type d ! -perm -u=rwx -exec chmod u+rwx {} \;
    rm -rf --one-file-system -- "$1"
}
