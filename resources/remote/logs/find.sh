# shellcheck shell=bash
# find.sh WILDCARD MOST PATH...: prints the time of last change and the path, each NUL-terminated, for each PATH that
# exists and for the first MOST that WILDCARD matches. The closing "done" tells a whole answer from a cut one.
wildcard=$1 most=$2
shift 2
shopt -s nullglob
IFS=
# shellcheck disable=SC2206 # The pattern is meant to be expanded.
matches=($wildcard)
stat -L --printf '%Y\0%n\0' -- "$@" "${matches[@]:0:most}" 2>/dev/null
printf 'done'
