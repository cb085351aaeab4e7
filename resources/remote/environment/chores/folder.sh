# shellcheck shell=bash disable=SC2154
apply() {
    umask 077
    mkdir -p -- "$folder"
}

undo() {
    rmdir -- "$folder"
}
