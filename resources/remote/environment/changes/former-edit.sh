# shellcheck shell=bash disable=SC2154
# The first release wrote through a link to a script or to pyvenv.cfg, and kept only the link.
undo() {
    local copy path
    for copy in "$change"/kept/*; do
        if path_of "$copy" && [[ -L $copy/before && ${path##*/} =~ ^(activate|pyvenv) ]]; then
            stop "$path is a link, and what it leads to was not kept. Nothing was put back."
        fi
    done
    check_kept
    restore_kept
}
