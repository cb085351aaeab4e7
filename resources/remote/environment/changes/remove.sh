# shellcheck shell=bash disable=SC2154
apply() {
    keep "$path"
    remove_tree "$path"
}

# Tells check_kept that a path which is gone was not deleted by the user.
removes_paths() { true; }

note_result() {
    note_kept
}

undo() {
    check_kept
    restore_kept
}
