# shellcheck shell=bash disable=SC2154
notes=$change/notes

# Ends the step with a reason. Nothing that is in use has been changed by it.
stop() {
    echo "$1"
    touch "$change/stopped"
    exit 1
}

# stop_if_listed FILE ROOT MESSAGE: FILE holds paths below ROOT.
stop_if_listed() {
    [[ -s $1 ]] || return 0
    local path
    while IFS= read -r -d '' path; do echo "$2${path:+/$path}"; done < <(head -z -n 8 "$1")
    stop "$3"
}

exists() { [[ -e $1 || -L $1 ]]; }
sorted() { LC_ALL=C sort -zu "$@"; }
only_in() { LC_ALL=C comm -z -23 "$1" "$2"; }
in_both() { LC_ALL=C comm -z -12 "$1" "$2"; }
# shellcheck disable=SC2120
paths() { LC_ALL=C sed -z 's,//.*,,' "$@" | sorted; }

# describe ROOT [FIND'S OPTIONS]: each entry's path, then // and its attributes. Python's byte code comes and goes.
describe() {
    find "$@" -type d -name __pycache__ -o -path '*/__pycache__/*.pyc' -o -type d -printf '%P//d %m\0' \
        -o -printf '%P//%y %m %s %T@ %l\0' | sorted
}

# note NAME ROOT
note() {
    describe "$2" >"$notes/$1.new"
    mv -- "$notes/$1.new" "$notes/$1"
}

# changed_later ROOT: for want of a note, goes by the time of the last change, which no program can set back.
changed_later() {
    # shellcheck disable=SC2016
    find "$1" -cnewer "$change/ended" ! -name __pycache__ ! -path '*/__pycache__/*.pyc' \( ! -type d -o -exec sh -c \
        'test -z "$(find "$1/__pycache__" -prune -cnewer "$2" 2>/dev/null)"' sh {} "$change/ended" \; \) -printf '%P\0' -quit
}

# require_as_noted NAME ROOT ADVICE: stops if ROOT holds anything that this change did not leave there.
require_as_noted() {
    exists "$2" || return 0
    if [[ -e $notes/$1 ]]; then
        describe "$2" | only_in - "$notes/$1" | paths >"$notes/list"
    else
        changed_later "$2" >"$notes/list"
    fi
    stop_if_listed "$notes/list" "$2" "That was added or changed later, so nothing was deleted. $3"
}

# Only folders get a new mode: a file may have a hard link elsewhere.
open_folders() {
    find "$1" -xdev -type d ! -perm -u=rwx -exec chmod u+rwx {} \;
}

remove_tree() {
    exists "$1" || return 0
    open_folders "$1"
    rm -rf --one-file-system -- "$1"
}

# Like mkdir -p, and notes the folders that are new.
make_folders() {
    [[ -n $1 && ! -d $1 ]] || return 0
    make_folders "${1%/*}"
    mkdir -- "$1"
    printf '%s\0' "$1" >>"$notes/folders"
}

remove_made_folders() {
    [[ ! -e $notes/folders ]] || sorted -r "$notes/folders" | xargs -0 rmdir -- 2>/dev/null || true
}

# For the forms, which look only near the top of the user's folders.
list_as_made() {
    printf '%s\0' "$1" >>"${change%/*}/outrigger-made"
}
