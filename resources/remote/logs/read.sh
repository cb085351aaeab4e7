# shellcheck shell=bash
# read.sh FILE OFFSET LENGTH: prints the fields SIZE, START and MODIFIED, then the bytes.
# An offset of -1 means the last ones.
file=$1 start=$2 length=$3
[[ -e $file ]] || exit 3
# Reading a device or a pipe might never end.
[[ -f $file ]] || exit 4
size=$(wc -c <"$file") || exit 5
((start >= 0)) || start=$((size > length ? size - length : 0))
((length <= size - start)) || length=$((size - start))
printf '%s\0' "$((size))" "$start" "$(date -r "$file" +%s)"
if ((length > 0)); then
    tail -c "+$((start + 1))" <"$file" 2>/dev/null | head -c "$length"
fi
