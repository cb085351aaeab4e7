# shellcheck shell=bash disable=SC2154
apply() {
    for script in "${scripts[@]}"; do
        sed "1d; 2{/^'''exec' /d}; 3{/^' '''/d}" "$script" >"$notes/rest"
        printf %s "$first_lines" | cat - "$notes/rest" | rewrite "$script"
    done
}

note_result() {
    note_kept
}

undo() {
    check_kept
    restore_kept
}
