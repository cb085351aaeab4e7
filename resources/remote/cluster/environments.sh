# shellcheck shell=bash
# environments.sh STATE FOLDER...: venvs ("v"), conda environments ("c") and container images ("i") near the top of the home
# folder and of a profile's folders, which may hold variables. Each is a letter and a path, NUL-terminated.
state=$1
shift

classify() {
    if [[ -f $1/pyvenv.cfg ]]; then
        printf 'v%s\0' "$1"
    elif [[ -d $1/conda-meta ]]; then
        printf 'c%s\0' "$1"
    elif [[ -f $1 ]]; then
        printf 'i%s\0' "$1"
    fi
}

{
    # The second list was written by the first release.
    for list in "$state/chores/outrigger-made" "$state/environments"; do
        [[ ! -f $list ]] || while IFS= read -r -d '' path; do classify "$path"; done <"$list"
    done
    if [[ -r ~/.conda/environments.txt ]]; then
        while IFS= read -r path; do classify "$path"; done <~/.conda/environments.txt
    fi
    for given in "\$HOME" "$@"; do
        folder=$(set -u && eval "printf %s \"$given\"") || continue
        [[ $folder == /* ]] || continue
        timeout 3 find -H "$folder" -maxdepth 3 \( -name .cache -o -name .git -o -name '.outrigger*' \) -prune \
            -o -name pyvenv.cfg -printf 'v%h\0' -o -name conda-meta -type d -printf 'c%h\0' -prune \
            -o -name '*.sif' -printf 'i%p\0'
    done
} 2>/dev/null | head -z -n 500
