# shellcheck shell=bash disable=SC2154
apply() {
    keep_packages
    load_modules
    change_packages
}

note_result() {
    note_packages
}

undo() {
    check_packages
    restore_packages
}

finish() {
    remove_tree "$kept"
}
