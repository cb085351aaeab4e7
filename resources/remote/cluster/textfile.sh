# shellcheck shell=bash
# Small files and their folders, for the editor. A relative path starts at the home folder.
#   read PATH MOST_BYTES
#   write PATH SHA256 EXPECTED   with the content on standard input. EXPECTED is a SHA-256, "absent" or "any"
#   list FOLDER MOST             its full path, then "d" or "f" and a name for each entry, all NUL-terminated
#   missing WORK_DIR FOLDERS...  those that do not exist, NUL-terminated
#   create WORK_DIR FOLDER
not_found=94
changed=95

digest() {
    sha256sum <"$1" | cut -d' ' -f1
}

write_file() {
    local target found=absent
    # A link stays a link.
    target=$(readlink -m -- "$1" && echo .) || return
    target=${target%??}
    if [[ -e $target && ! (-f $target && -w $target) ]]; then
        echo "It is not a file that you may write." >&2
        return 1
    fi
    draft=$(mktemp -- "${target%/*}/.outrigger-XXXXXX") || return
    trap 'rm -f -- "$draft"' EXIT
    cat >"$draft" || return
    [[ $(digest "$draft") == "$2" ]] || return
    if [[ -e $target ]]; then
        chgrp --reference="$target" -- "$draft" 2>/dev/null
        chmod --reference="$target" -- "$draft" && found=$(digest "$target")
    else
        chmod "=rw" -- "$draft"
    fi || return
    [[ $3 == any || $3 == "$found" || $2 == "$found" ]] || return "$changed"
    mv -fT -- "$draft" "$target"
}

unset CDPATH
cd -- "$HOME" || exit
[[ $2 == /* ]] && path=$2 || path=./${2#\~/}
[[ $2 != \~ ]] || path=.
case $1 in
read)
    [[ -e $path ]] || exit "$not_found"
    [[ -f $path ]] || { echo "It is not a regular file." >&2 && exit 1; }
    head -c "$3" -- "$path"
    ;;
write) write_file "$path" "$3" "$4" ;;
list)
    cd -- "$path" || exit
    printf '%s\0' "$PWD"
    find . -mindepth 1 -maxdepth 1 \( -xtype d -printf 'd%f\0' -o -xtype f -printf 'f%f\0' \) | head -z -n "$3"
    ;;
missing)
    cd -- "$path" || exit
    for folder in "${@:3}"; do
        [[ -d $folder ]] || printf '%s\0' "$folder"
    done
    ;;
create) cd -- "$path" && mkdir -p -- "$3" ;;
esac
