# shellcheck shell=bash disable=SC2154
original=$folder.before-move

# Each entry's path, type, mode and link target, and whether that target exists.
manifest() {
    (cd -- "$1" && find . -printf '%p %y %m %l %Y\0' | LC_ALL=C sort -z)
}

# Not cp -a: the copy should belong to the new place's group, whose quota it then uses.
copy() {
    cp -RPT --preserve=mode,timestamps,links "$@"
}

apply() {
    [[ -d $folder && ! -L $folder ]] || { echo "$folder is no longer a folder." && false; }
    [[ ! -e $original ]] || { echo "$original is in the way." && false; }
    [[ ! -e $destination ]] || { echo "$destination is in the way." && false; }
    (umask 077 && mkdir -p -- "${destination%/*}")
    ln -sfn -- "$destination.part" "$chore/growing"

    echo "Copying"
    [[ ! -e $destination.part ]] || { chmod -R u+w -- "$destination.part" && rm -rf -- "$destination.part"; }
    copy -- "$folder" "$destination.part"
    echo "Comparing the copy"
    if ! diff -rq --no-dereference -- "$folder" "$destination.part" ||
        ! cmp -s <(manifest "$folder") <(manifest "$destination.part"); then
        echo "The copy differs: the folder is in use, or has links that leave it. Nothing was moved."
        false
    fi

    # From here on it takes a moment, and is not to be interrupted.
    trap '' TERM HUP INT
    ln -sfnT -- "$destination" "$folder.link"
    mv -T -- "$destination.part" "$destination"
    touch "$chore/copied"
    mv -T -- "$folder" "$original"
    mv -T -- "$folder.link" "$folder"
    echo "Moved. The original is $original"
}

undo() {
    if [[ -e $chore/copied && -e $original && -e $folder && ! -L $folder ]]; then
        echo "$folder is no longer the link that was left there, so nothing was changed." && false
    fi
    if [[ -e $chore/copied && (-L $folder || ! -e $folder) ]]; then
        # Brings back what was added or changed meanwhile, or everything if the original is gone.
        [[ ! -d $destination ]] || copy --update --remove-destination -- "$destination" "$original"
        trap '' TERM HUP INT
        rm -f -- "$folder"
        mv -T -- "$original" "$folder"
    fi
    [[ ! -e $chore/copied ]] || remove "$destination"
    remove "$destination.part"
    rm -f -- "$folder.link" "$chore/copied"
}

finish() {
    [[ -L $folder && -d $destination ]] || { echo "The copy is no longer in place, so the original stays." && false; }
    remove "$original"
}

remove() {
    [[ ! -e $1 ]] || { chmod -R u+w -- "$1" && rm -rf -- "$1"; }
}
