# shellcheck shell=bash
# Prints the names of the modules, or VALET's packages, among headings. "# complete" says that none is left out.
export LMOD_PAGER=none MODULES_PAGER=cat LMOD_COLORIZE=no MODULES_COLOR=never

if type vpkg_list >/dev/null 2>&1; then
    vpkg_list 2>/dev/null && printf '\n# complete\n'
elif type module >/dev/null 2>&1; then
    module -t avail 2>&1
    # Only spider lists modules that appear after another is loaded. Without a cache it can take minutes.
    if [[ -x ${LMOD_CMD:-} ]] && { timeout 15 "$LMOD_CMD" bash -t spider >/dev/null; } 2>&1; then
        printf '\n# complete\n'
    fi
fi
true
