# shellcheck shell=bash disable=SC2154
apply() {
    keep "$venv"/bin/activate*
    for script in "$venv"/bin/activate*; do
        text=$(<"$script")
        printf '%s\n' "${text//"$old_place"/"$venv"}" >"$script"
    done
}

undo() {
    restore
}
