# shellcheck shell=bash disable=SC2154
original=$folder.before-move
partial=${destination%/*}/.outrigger-${change##*/}.part
new_link=${folder%/*}/.outrigger-${change##*/}.link

# Each entry's path, type, mode, size and link target, and whether that target exists.
manifest() {
    find "$1" -type d -printf '%P//d %m\0' -o -printf '%P//%y %m %s %l %Y\0' | sorted
}

are_alike() {
    manifest "$1" >"$notes/first" && manifest "$2" >"$notes/second" &&
        diff -rq --no-dereference -- "$1" "$2" && cmp -s "$notes/first" "$notes/second"
}

identity() { stat -c '%i %W' -- "$destination"; }
is_our_link() { [[ -L $folder && $(readlink -- "$folder") == "$destination" ]]; }
is_our_copy() {
    [[ -d $destination && ! -L $destination && (! -e $notes/identity || $(identity) == "$(<"$notes/identity")") ]]
}

apply() {
    local parent=${destination%/*}
    [[ -d $folder && ! -L $folder ]] || stop "$folder is no longer a folder."
    ! exists "$original" || stop "$original is in the way."
    ! exists "$destination" || stop "$destination is in the way."
    (umask 077 && make_folders "$parent")
    [[ -O $parent && $(stat -Lc %a -- "$parent") == *700 ]] || stop "$parent is not a folder that only you can enter."
    ln -sfn -- "$partial" "$change/growing"

    echo "Copying"
    note original "$folder"
    # Not cp -a: the copy should belong to the new place's group, whose quota it then uses. Old dates would make it
    # due for purging.
    local attributes=mode,links
    [[ -n $is_purged ]] || attributes+=,timestamps
    cp -RPT --preserve="$attributes" -- "$folder" "$partial"
    echo "Comparing the copy"
    are_alike "$folder" "$partial" ||
        stop "The copy differs: the folder is in use, or has links that leave it. Nothing was moved."

    # From here on it takes a moment, and is not to be interrupted.
    trap '' TERM HUP INT
    ln -sT -- "$destination" "$new_link"
    mv -T -- "$partial" "$destination"
    identity >"$notes/identity"
    touch "$change/copied"
    mv -T -- "$folder" "$original"
    mv -T -- "$new_link" "$folder"
    echo "Moved. The original is $original"
}

note_result() {
    remove_leftovers
}

remove_leftovers() {
    remove_tree "$partial"
    rm -f -- "$new_link"
}

undo() {
    if [[ -e $change/copied ]]; then
        [[ -e $notes/returned ]] || move_back
        if is_our_copy; then
            require_as_noted copy "$destination" "$folder is back. Take that over, and delete $destination yourself."
            remove_tree "$destination"
        fi
    fi
    remove_leftovers
    remove_made_folders
}

move_back() {
    is_our_link || ! exists "$folder" || stop "$folder is no longer the link that was left there, so nothing was changed."
    [[ ! -L $original ]] || stop "$original is no longer the original, so nothing was changed."
    if ! exists "$destination"; then
        [[ -d $original && ! -e $notes/updated ]] || stop "$destination is gone, and there is no whole original to put back."
        echo "$destination is gone, so the original comes back as it was."
    else
        is_our_copy || stop "$destination is not the copy that was made, so nothing was changed."
        find "$destination" -type l -printf '%P\0%l\0' | while IFS= read -r -d '' link && IFS= read -r -d '' target; do
            [[ $target != "$destination"/* ]] || printf '%s\0' "$link"
        done >"$notes/list"
        stop_if_listed "$notes/list" "$folder" "That link names $destination, and would lead nowhere. Nothing was changed."
        require_as_noted original "$original" "Move it out of the original, and undo again."
        note copy "$destination"
        update_original
    fi
    trap '' TERM HUP INT
    rm -f -- "$folder"
    mv -T -- "$original" "$folder"
    touch "$notes/returned"
}

# Makes the original like the copy, which has been in use. Files that have not changed stay, with their dates and links.
update_original() {
    touch "$notes/updated"
    mkdir -p -- "$original"
    manifest "$destination" >"$notes/second"
    {
        manifest "$original" | only_in - "$notes/second" | paths
        find "$destination" ! -type d -cnewer "$change/copied" -printf '%P\0'
    } | sorted | LC_ALL=C sed -z '/^$/d; s,^,./,' >"$notes/list"
    open_folders "$original"
    # A link that has become a folder sorts before what is in that folder, so it is never followed.
    (cd -- "$original" && xargs -0r rm -rf --one-file-system -- <"$notes/list")
    # Some versions of cp count a skipped file as a failure. The comparison decides.
    cp -RPTn --preserve=mode,timestamps,links -- "$destination" "$original" 2>&1 |
        sed '/not replacing\|non-portable/d' || true
    note original "$original"
    are_alike "$destination" "$original" ||
        stop "It could not be copied back whole, so it stays in $destination. Check your quota, and that no job uses it."
}

finish() {
    { is_our_link && is_our_copy; } || stop "The copy is no longer in place, so the original stays."
    require_as_noted original "$original" "Move it out of the original, and try again."
    remove_tree "$original"
}
