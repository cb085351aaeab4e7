# shellcheck shell=bash
# search.sh FILE TEXT MOST: prints the byte offsets of the last matches, ignoring case.
[[ -f $1 && -r $1 ]] || exit 3
# Progress bars make endless lines, which grep would hold in memory.
tr '\r\0' '[\n*]' <"$1" | LC_ALL=C grep -a -b -o -i -F -e "$2" | tail -n "$3" | cut -d : -f 1
