# shellcheck shell=bash disable=SC2154
apply() {
    keep "$path"
    rm -r -- "$path"
}

undo() {
    restore
}
