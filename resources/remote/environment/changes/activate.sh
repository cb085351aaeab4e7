# shellcheck shell=bash disable=SC2154
apply() {
    for script in "$environment"/bin/activate*; do
        [[ -f $script ]] || continue
        text=$(<"$script")
        [[ $text != *"$old_place"* ]] || printf '%s\n' "${text//"$old_place"/"$environment"}" | rewrite "$script"
    done
}

note_result() {
    note_kept
}

undo() {
    check_kept
    restore_kept
}
