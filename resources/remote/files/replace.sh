# shellcheck shell=bash
# replace.sh FORMAT: gives files new content, and keeps their mode, owner, group, ACL and hard links.
# The input has four fields for each: the whole partial file, the target, its expected stat, and its new date.
# The output has one: a word, then what went wrong. Every field ends in NUL.
export LC_ALL=C
format=$1

# The mode and group. ls adds a "+" for an ACL, also one of a kind that cp cannot copy.
attributes() {
    local mode group
    read -r mode _ _ group _ < <(ls -dln -- "$1") && echo "$mode $group"
}

# A rename is atomic, so it is used wherever the new file can be made like the old one.
can_stand_in() {
    [[ -O $target && $(stat -c %h -- "$target") == 1 ]] &&
        cp --attributes-only --preserve=mode,ownership,xattr -- "$target" "$part" 2>/dev/null &&
        [[ $(attributes "$part") == "$(attributes "$target")" ]]
}

# The file grows first, so that a full quota is met before any old byte is lost.
overwrite() {
    local size modified
    read -r size modified < <(stat -c '%s %.9Y' -- "$target") || return 1
    if ! tail -c "+$((size + 1))" -- "$part" | dd of="$target" bs=1M oflag=append conv=notrunc,fsync status=none; then
        truncate -s "$size" -- "$target" && touch -m -d "@$modified" -- "$target"
        return 1
    fi
    dd if="$part" of="$target" bs=1M conv=notrunc,fsync status=none && truncate -r "$part" -- "$target" || return 2
    # Only the owner may choose the date.
    touch -a -- "$target"
    touch -m -d "@$date" -- "$target"
    rm -f -- "$part"
    return 0
}

replace() {
    [[ -f $part && ! -L $target && $(stat --printf "$format" -- "$target") == "$expected" ]] || return 3
    [[ -w $target ]] || return 4
    if can_stand_in; then
        touch -m -d "@$date" -- "$part"
        mv -fT -- "$part" "$target" || return 1
    else
        chmod u+r -- "$part"
        # In a process group of its own, it is finished even if the connection drops or the user presses Ctrl+C.
        trap '' HUP PIPE
        set -m
        overwrite &
        wait $!
    fi
}

outcomes=(replaced failed damaged changed protected)
while IFS='' read -r -d '' part && IFS='' read -r -d '' target && IFS='' read -r -d '' expected && read -r -d '' date; do
    complaint=$(replace 2>&1 </dev/null)
    printf '%s %s\0' "${outcomes[$?]-damaged}" "$complaint"
done
