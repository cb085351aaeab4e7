# shellcheck shell=bash
# environments.sh STATE FOLDER...: Python environments ("p") and container images ("i") near the top of the home folder
# and of a profile's folders, which may hold variables. Each is a letter and a path, NUL-terminated.
made_here=$1/environments
shift
{
    while IFS= read -r -d '' folder; do
        [[ -d $folder ]] && printf 'p%s\0' "$folder"
    done <"$made_here"
    if [[ -r ~/.conda/environments.txt ]]; then
        while IFS= read -r folder; do
            [[ $folder == */envs/* && -d $folder/conda-meta ]] && printf 'p%s\0' "$folder"
        done <~/.conda/environments.txt
    fi
    for given in "\$HOME" "$@"; do
        folder=$(set -u && eval "printf %s \"$given\"") || continue
        [[ $folder == /* ]] || continue
        timeout 3 find -H "$folder" -maxdepth 3 \( -name .cache -o -name .git -o -name .outrigger \) -prune \
            -o -name pyvenv.cfg -printf 'p%h\0' -o -name '*.sif' -printf 'i%p\0'
    done
} 2>/dev/null | head -z -n 500
