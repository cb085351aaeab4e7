# shellcheck shell=bash
# module.sh NAME: what the module system says about a module. Nothing is loaded.
export LMOD_PAGER=none MODULES_PAGER=cat LMOD_COLORIZE=no MODULES_COLOR=never
exec 2>&1
if type vpkg_info >/dev/null 2>&1; then
    vpkg_info "$1"
else
    # In Lmod's hierarchies, only spider knows a module that appears after another is loaded.
    module show "$1" || { [[ -n ${LMOD_CMD:-} ]] && module spider "$1"; }
fi
