# shellcheck shell=bash
# replace.sh FORMAT: gives files new content, and keeps their mode, owner, group and ACL.
# The input has six fields for each: the whole partial file, the target, the start of its expected stat, its new date,
# what is replaced ("all" its names, this "one", or the "link" that it is), and where a link is to lead instead.
# The output has one: a word, then what went wrong. Every field ends in NUL.
export LC_ALL=C
format=$1

# Prints the mode and group. ls adds a "+" for an ACL, even one of a kind that cp cannot copy.
attributes() {
    local mode group
    read -r mode _ _ group _ < <(ls -dlnL -- "$1") && echo "$mode $group"
}

# A rename is atomic, so it is used wherever the new file can be made like the old one.
can_stand_in() {
    [[ -O $target ]] &&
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
    # Only the owner may set the date, so a failure here is ignored.
    touch -a -- "$target"
    touch -m -d "@$date" -- "$target"
    rm -f -- "$part"
    return 0
}

rename_part() {
    touch -h -m -d "@$date" -- "$part"
    mv -fT -- "$part" "$target" || return 1
}

replace_link() {
    [[ -L $target ]] || return 3
    if [[ $leads_to ]]; then
        ln -srT -- "$leads_to" "$part" || return 1
    else
        can_stand_in || chmod go= -- "$part" || return 1
    fi
    rename_part
}

replace() {
    if [[ $reach == link ]]; then
        replace_link
        return
    fi
    [[ -f $part && ! -L $target && $(stat --printf "$format" -- "$target") == "$expected"* ]] || return 3
    [[ -w $target ]] || return 4
    local names
    names=$(stat -c %h -- "$target")
    if [[ $names == 1 || $reach == one ]] && can_stand_in; then
        rename_part
    elif [[ $names != 1 && $reach == one ]]; then
        return 5
    else
        chmod u+r -- "$part"
        # This runs in its own process group, so that it finishes even if the connection drops or the user presses
        # Ctrl+C.
        trap '' HUP PIPE
        set -m
        overwrite &
        wait $!
    fi
}

outcomes=(replaced failed damaged changed protected shared)
while IFS='' read -r -d '' part && IFS='' read -r -d '' target && IFS='' read -r -d '' expected && read -r -d '' date &&
    read -r -d '' reach && IFS='' read -r -d '' leads_to; do
    complaint=$(replace 2>&1 </dev/null)
    printf '%s %s\0' "${outcomes[$?]-damaged}" "$complaint"
done
