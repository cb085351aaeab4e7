# shellcheck shell=bash
# Expands the variables in a profile's paths, and prints each, NUL-terminated. One that is no folder comes out empty.
for given in "$@"; do
    folder=$(set -u && eval "printf %s \"$given\"" 2>/dev/null)
    [[ $folder == /* && -d $folder ]] || folder=
    printf '%s\0' "$folder"
done
