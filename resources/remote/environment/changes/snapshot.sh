# shellcheck shell=bash disable=SC2154
# Keeps the files that pip replaces. The notes "added" and "taken" list them, so that undoing leaves all others alone.
kept=$environment/.outrigger-kept-${change##*/}
installed_folders=(bin etc include lib lib64 man share)

describe_installed() (
    cd -- "$1" || exit
    IFS='|'
    describe . -mindepth 1 -regextype posix-extended ! -regex "\./(${installed_folders[*]})(/.*)?" -prune -o
)

files_of() { LC_ALL=C sed -z '\,//d [0-7]*$,d' "$@" | paths; }
folders_of() { LC_ALL=C sed -z '\,//d [0-7]*$,!d' "$@" | paths | sorted -r; }

keep_packages() {
    local name
    for name in "$environment"/{bin,lib} "$environment"/lib/python*/site-packages; do
        [[ ! -e $name || $(realpath -- "$name") == "$(realpath -- "$environment")"/* ]] ||
            stop "$name leads out of the environment, so a change there could not be undone."
    done
    # Nor could a change to ~/.local, which pip falls back on.
    export PYTHONNOUSERSITE=1 PIP_USER=0
    mkdir -- "$kept"
    for name in "${installed_folders[@]}"; do
        exists "$environment/$name" || continue
        # Hard links take no space, and pip replaces files rather than changing them.
        cp -al -- "$environment/$name" "$kept" 2>/dev/null ||
            { remove_tree "$kept/$name" && cp -a -- "$environment/$name" "$kept"; }
    done
    describe_installed "$environment" >"$notes/list"
    mv -- "$notes/list" "$notes/before"
}

note_packages() {
    [[ -e $notes/before ]] || return 0
    describe_installed "$environment" >"$notes/now"
    only_in "$notes/before" "$notes/now" >"$notes/taken"
    only_in "$notes/now" "$notes/before" >"$notes/list"
    mv -- "$notes/list" "$notes/added"

    in_both "$notes/before" "$notes/now" >"$notes/list"
    open_folders "$kept"
    (
        cd -- "$kept" || exit
        files_of "$notes/list" | xargs -0r rm -f --
        find . -depth \( -path '*/__pycache__/*.pyc' -o -name __pycache__ -empty \) -delete
        folders_of "$notes/list" | xargs -0r rmdir --ignore-fail-on-non-empty --
    )
    [[ -s $notes/taken ]] || remove_tree "$kept"
}

check_packages() {
    [[ -e $notes/before ]] || return 0
    local name
    if [[ ! -e $notes/added ]]; then
        for name in "${installed_folders[@]}"; do
            require_as_noted none "$environment/$name" "The packages as they were are in $kept."
        done
        note_packages
    fi
    describe_installed "$environment" >"$notes/now"
    sorted "$notes/added" "$notes/taken" >"$notes/ours"
    {
        only_in "$notes/now" "$notes/ours" | paths | in_both - <(paths "$notes/ours")
        [[ -e $notes/restoring ]] ||
            paths "$notes/added" | in_both - <(paths "$notes/taken") | only_in - <(paths "$notes/now")
    } >"$notes/list"
    stop_if_listed "$notes/list" "$environment" \
        "That was installed, changed or removed later, so the packages stay as they are."
    require_no_later_dependant

    only_in "$notes/taken" "$notes/now" >"$notes/missing"
    if [[ -s $notes/missing ]]; then
        [[ -d $kept ]] || stop "$kept is gone, so the packages stay as they are."
        describe_installed "$kept" | only_in "$notes/missing" - | files_of >"$notes/list"
        stop_if_listed "$notes/list" "$kept" "That is no longer as it was kept, so the packages stay as they are."
    fi
}

records_of() { paths "$@" | LC_ALL=C sed -z '\,-packages/[^/]*\.dist-info$,!d'; }

require_no_later_dependant() {
    local record later name
    while IFS= read -r -d '' later; do
        while IFS= read -r -d '' record; do
            name=${record##*/} && name=${name%%-*}
            if grep -siE "^Requires-Dist: *${name//[^[:alnum:]]/[-_.]}([^[:alnum:]_.-]|\$)" "$environment/$later/METADATA" |
                grep -v 'extra *==' >/dev/null; then
                stop "${later##*/} was installed later and needs $name, so nothing was changed. Uninstall it first."
            fi
        done < <(records_of "$notes/added")
    done < <(only_in "$notes/now" "$notes/before" | only_in - "$notes/added" | records_of)
}

restore_packages() {
    local path mode
    if [[ -e $notes/before ]]; then
        touch "$notes/restoring"
        cd -- "$environment" || exit
        in_both "$notes/added" "$notes/now" | files_of | xargs -0r rm -f --
        while IFS= read -r -d '' path; do
            [[ ! -d $path/__pycache__ ]] || find "$path/__pycache__" -depth \( -name '*.pyc' -o -type d -empty \) -delete
            [[ ! -d $path ]] || rmdir --ignore-fail-on-non-empty -- "$path"
        done < <(folders_of "$notes/added")
        while IFS= read -r -d '' path; do
            exists "$path" || mv -T -- "$kept/$path" "$path"
        done < <(paths "$notes/missing")
        while IFS= read -r -d '' path; do
            mode=${path##*//d }
            [[ $mode == "$path" || $(stat -c %a -- "${path%%//*}") == "$mode" ]] || chmod -- "$mode" "${path%%//*}"
        done < <(LC_ALL=C sed -z '\,//d [0-7]*$,!d' "$notes/missing")
    fi
    remove_tree "$kept"
}
