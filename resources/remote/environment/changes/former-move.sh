# shellcheck shell=bash disable=SC2154
# The first release gave these names that the user might choose too.
remove_leftovers() {
    [[ $(readlink -- "$folder.link") != "$destination" ]] || rm -- "$folder.link"
    [[ ! -e $change/copied ]] || return 0
    # It deleted any folder of this name as it began, so one that has changed since then is its own.
    if [[ -d $destination.part && -n $(find "$destination.part" -prune -cnewer "$change/about") ]]; then
        require_as_noted none "$destination.part" "Delete it yourself if you no longer need it."
        remove_tree "$destination.part"
    fi
}
