# shellcheck shell=bash
# Installs the guard, and builds its program on this login node, so that no job has to.
#   VERSION SOURCE WHEN BUILD   with the text of guard.sh on standard input
# WHEN is "now", or "later" to build after this script has ended. BUILD is bash that calls `build`.
# With "now" it prints why a build failed, and its status is then 1.
folder=${outrigger_state:?}/guard version=$1 source=$outrigger_state/probe/$2 when=$3 commands=$4

# build VENDOR ARCHITECTURES PREFIX: the modules that it needs are loaded. Jobs get the program's path and its prefix.
build() {
    local prefix=$3 options=(--vendor "$1") program file=$folder/programs/${source##*/}-$1-$HOSTTYPE
    [[ $1 != emulated ]] || options=(--emulate)
    options+=(--cache "$outrigger_state/probe/builds" --prefix "$prefix")
    # The compiler may be too new or too old for one of the site's GPUs.
    { [[ -n $2 ]] && program=$(nice bash "$source/build.sh" "${options[@]}" --arch "$2"); } ||
        program=$(nice bash "$source/build.sh" "${options[@]}") || return
    # Loading the modules again would take a job longer than the checks do.
    [[ -n $prefix || -z ${LD_LIBRARY_PATH:-} ]] || printf -v prefix 'LD_LIBRARY_PATH=%q' "$LD_LIBRARY_PATH"
    printf '%s\0' "$program" "$prefix" >"$file.$$" && mv -f -- "$file.$$" "$file"
}

build_all() {
    local outcome=failed
    [[ ${OUTRIGGER_PROBE_EMULATE:-} != 1 ]] || commands="build emulated '' ''"
    (eval "$commands") </dev/null &>"$folder/build.log"
    compgen -G "$folder/programs/${source##*/}-*-$HOSTTYPE" >/dev/null && outcome='done'
    echo "$version $outcome" >"$folder/built"
    [[ $outcome == 'done' ]]
}

umask 077
# The state folder of the first release may hold the user's own files.
if [[ -e $folder ]] && ! grep -qs "^# Outrigger's guard" -- "$folder/guard.sh" && [[ -n $(ls -A -- "$folder") ]]; then
    echo "$folder exists, and is not Outrigger's." >&2
    exit 2
fi
mkdir -p -- "$folder" && cat >"$folder.$$" && mv -f -- "$folder.$$" "$folder/guard.sh" &&
    mkdir -p -- "$folder/programs" && echo "$version begun" >"$folder/built" || exit 2
scontrol=$(type -P scontrol) && echo "${scontrol%/*}" >"$folder/slurm-path"
if [[ $when == now ]]; then
    build_all || { tail -n 8 -- "$folder/build.log" >&2 && exit 1; }
elif [[ ${OUTRIGGER_GUARD_BUILD:-} != no ]]; then
    # This runs in its own process group and without our streams, so that a hang-up does not reach it.
    set -m
    (trap '' HUP PIPE && build_all) </dev/null &>/dev/null &
fi
