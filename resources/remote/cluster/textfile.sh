# shellcheck shell=bash
# Small files and their folders, for the editor. A relative path starts at the home folder.
#   read PATH MOST_BYTES
#   write PATH SHA256 EXPECTED   with the content on standard input. EXPECTED is a SHA-256, "absent" or "any"
#   list FOLDER MOST             its full path, then "d" or "f" and a name for each entry, all NUL-terminated
#   missing WORK_DIR PATHS...    those that do not exist, NUL-terminated
#   create WORK_DIR FOLDER
not_found=94
changed=95

digest() {
    sha256sum <"$1" | cut -d' ' -f1
}

# Prints the mode, owner and group. ls marks a file that has an ACL of any kind with a "+".
attributes() {
    # shellcheck disable=SC2012
    LC_ALL=C ls -dln -- "$1" | awk '{ print $1, $3, $4; exit }'
}

# Succeeds if renaming the draft would change only the content. That is not so for a file with hard links, an owner or
# group that we cannot set, or an ACL, which cp may not know how to copy.
draft_can_stand_in() {
    local wanted
    wanted=$(attributes "$target")
    [[ $wanted != *+* && $(stat -c %h -- "$target") == 1 ]] &&
        cp --attributes-only --preserve=mode,ownership,xattr -- "$target" "$draft" 2>/dev/null &&
        [[ $(attributes "$draft") == "$wanted" ]]
}

store() {
    dd of="$target" bs=64K conv=notrunc,fsync status=none "$@"
}

# Only growing the file can fill the disk, so that comes first, while the old content is still whole.
overwrite_in_place() {
    local old_size new_size old
    if old_size=$(stat -c %s -- "$target") && new_size=$(stat -c %s -- "$draft") &&
        old=$(set -o pipefail && head -c "$new_size" -- "$target" | base64); then
        if tail -c "+$((old_size + 1))" -- "$draft" | store oflag=append; then
            store <"$draft" && truncate -s "$new_size" -- "$target" && rm -f -- "$draft" && return
            printf %s "$old" | base64 -d | store
        fi
        truncate -s "$old_size" -- "$target"
    fi
    if [[ $(digest "$target") == "$found" ]]; then
        rm -f -- "$draft"
    else
        echo "It may be damaged. The whole new text is in $draft." >&2
    fi
    return 1
}

write_file() {
    local target found=absent
    # Links are resolved, so that the file is replaced and not the link.
    target=$(readlink -m -- "$1" && echo .) || return
    target=${target%??}
    if [[ -e $target && ! (-f $target && -w $target) ]]; then
        echo "It is not a file that you may write." >&2
        return 1
    fi
    if [[ -e $target ]]; then
        draft=$(mktemp -- "${target%/*}/.outrigger-XXXXXX")
    else
        # The draft is created like any new file, so that the umask or the folder's default ACL decides who may read it.
        draft=$(mktemp -u -- "${target%/*}/.outrigger-XXXXXX") && (set -C && : >"$draft")
    fi || return
    trap 'rm -f -- "$draft"' EXIT
    cat >"$draft" || return
    [[ $(digest "$draft") == "$2" ]] || return
    [[ ! -e $target ]] || found=$(digest "$target")
    [[ $3 == any || $3 == "$found" || $2 == "$found" ]] || return "$changed"
    if [[ $found == absent ]] || draft_can_stand_in; then
        mv -fT -- "$draft" "$target"
        return
    fi
    # This runs in its own process group, so that it finishes even after a hang-up.
    trap '' HUP INT PIPE TERM
    trap - EXIT
    set -m
    overwrite_in_place </dev/null &
    set +m
    wait $!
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
    for wanted in "${@:3}"; do
        [[ -e $wanted || ($wanted == \~/* && -e $HOME/${wanted:2}) ]] || printf '%s\0' "$wanted"
    done
    ;;
create) cd -- "$path" && mkdir -p -- "$3" ;;
esac
