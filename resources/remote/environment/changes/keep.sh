# shellcheck shell=bash disable=SC2154

is_plain_file() { [[ -f $1 && ! -L $1 ]]; }
has_hard_links() { is_plain_file "$1" && (($(stat -c %h -- "$1") > 1)); }

# keep PATH [in-place]: keeps it before it is replaced, removed or edited in place, or notes that there was none.
keep() {
    local number=1
    while [[ -e $change/kept/$number ]]; do ((++number)); done
    local copy=$change/kept/$number
    mkdir -p "$copy"
    if [[ -z ${2:-} ]] && has_hard_links "$1"; then
        ln -- "$1" "$copy/before" ||
            stop "$1 has hard links, which could not be restored. Replace it with a copy of itself first."
        touch "$copy/linked"
    elif exists "$1"; then
        cp -a -- "$1" "$copy/before"
    fi
    printf '%s\0' "$1" >"$copy/path"
}

# A copied environment can share its files with the first one, which must not change with it.
is_shared_with_another_environment() {
    [[ -n $environment && $1 == "$environment"/* ]] && { [[ -L $1 ]] || has_hard_links "$1"; }
}

# Call it before changing a file in place, which keeps its links, owner and ACL.
prepare_edit() {
    if is_shared_with_another_environment "$1"; then
        keep "$1"
        cp -aL -- "$1" "${1%/*}/.outrigger-${change##*/}"
        mv -T -- "${1%/*}/.outrigger-${change##*/}" "$1"
    else
        keep "$(realpath -m -- "$1")" in-place
    fi
}

# overwrite SOURCE FILE: does not empty the file first, since a full quota might then keep it empty.
overwrite() {
    cat -- "$1" 1<>"$2"
    truncate -r "$1" -- "$2"
}

# rewrite FILE: gives it the text on stdin.
rewrite() {
    cat >"$notes/text"
    ! cmp -s -- "$notes/text" "$1" || return 0
    prepare_edit "$1"
    overwrite "$notes/text" "$1"
}

fingerprint() {
    exists "$1" || { echo absent && return; }
    {
        find "$1" -type f -printf '%P %m %s\0' -o -printf '%P %y %m %l\0' | sorted
        find "$1" -type f -print0 | sorted | xargs -0r cat --
        find "$1" ! -type l -print0 | sorted | xargs -0r getfacl -cs -- 2>/dev/null || true
    } | sha256sum
}

path_of() {
    { IFS= read -r -d '' path <"$1/path"; } 2>/dev/null
}

note_kept() {
    local copy path
    for copy in "$change"/kept/*; do
        if path_of "$copy"; then fingerprint "$path" >"$copy/left"; fi
    done
}

# Sets $to_restore, or stops if one of the paths is no longer as this change left it.
check_kept() {
    local copy path before now
    to_restore=()
    for copy in "$change"/kept/*; do
        path_of "$copy" || continue
        before=$(fingerprint "$copy/before")
        now=$(fingerprint "$path")
        if [[ $now == "$before" ]]; then
            [[ -e $copy/linked && ! $path -ef $copy/before ]] || continue
        elif [[ -s $copy/left ]]; then
            [[ $(<"$copy/left") != "$before" ]] || continue
            [[ $(<"$copy/left") == "$now" ]] || stop_at_kept "$copy"
        elif [[ $now == absent ]]; then
            declare -F removes_paths >/dev/null || stop_at_kept "$copy"
        else
            changed_later "$path" >"$notes/list"
            [[ ! -s $notes/list ]] || stop_at_kept "$copy"
        fi
        to_restore+=("$copy")
    done
}

stop_at_kept() {
    local advice="Remove it yourself if you no longer need it, and undo again."
    ! exists "$1/before" || advice="What it was before is in $1/before."
    stop "$path was changed later, so nothing was put back. $advice"
}

restore_kept() {
    local copy path spare
    for copy in "${to_restore[@]}"; do
        path_of "$copy"
        spare=${path%/*}/.outrigger-${change##*/}
        if ! exists "$copy/before"; then
            remove_tree "$path"
        elif is_plain_file "$copy/before" && is_plain_file "$path" && [[ ! -e $copy/linked ]]; then
            overwrite "$copy/before" "$path"
            cp --attributes-only --preserve=mode,timestamps -- "$copy/before" "$path"
        else
            remove_tree "$spare"
            if [[ -e $copy/linked ]]; then ln -- "$copy/before" "$spare"; else cp -a -- "$copy/before" "$spare"; fi
            [[ ! -d $path || -L $path ]] || remove_tree "$path"
            mv -T -- "$spare" "$path"
            [[ ! -e $copy/linked ]] || rm -- "$copy/path" "$copy/before"
        fi
    done
}
