# shellcheck shell=bash
# allowed.sh: makes a folder at each path of the input, prints the path and the mode that it got, and removes it.
# That shows what a default ACL allows, also where getfacl is not installed. Every field ends in NUL.
trap '' HUP INT PIPE TERM
umask 0
probes=()
while IFS='' read -r -d '' probe; do
    probes+=("$probe")
done
for_each() {
    printf '%s\0' "${probes[@]}" | xargs -0 "$@" --
}
for_each mkdir
for_each stat --printf '%n\0%a\0'
for_each rmdir
# A folder that could not be made is left out of the output, and is not an error.
true
