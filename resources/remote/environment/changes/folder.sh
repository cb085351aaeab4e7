# shellcheck shell=bash disable=SC2154
apply() {
    umask 077
    ! exists "$folder" || stop "$folder exists already."
    make_folders "$folder"
    touch "$change/made"
}

undo() {
    if [[ -e $change/made && -d $folder ]]; then
        rmdir -- "$folder" || stop "$folder is in use by now, so it stays."
    fi
    remove_made_folders
}
