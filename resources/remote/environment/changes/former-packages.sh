# shellcheck shell=bash disable=SC2154
# The first release kept these two folders whole, and noted nothing about them.
undo() {
    if [[ -d $kept ]]; then
        require_as_noted none "$site" "The packages as they were are in $kept."
        require_as_noted none "$environment/bin" "The packages as they were are in $kept."
        trap '' TERM HUP INT
        put_back site "$site"
        put_back bin "$environment/bin"
    elif [[ ! -d $kept.part ]]; then
        stop "$kept is gone, so the packages stay as they are."
    fi
    finish
}

put_back() {
    [[ -d $kept/$1 ]] || return 0
    mv -T -- "$2" "$kept/later-$1"
    mv -T -- "$kept/$1" "$2"
}

finish() {
    remove_tree "$kept"
    remove_tree "$kept.part"
}
