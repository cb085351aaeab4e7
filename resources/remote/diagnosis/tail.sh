#!/usr/bin/env bash
# tail.sh LOG BYTES: prints the time, the time of the log's last write and its size as fields, and then its end in base64.
[[ -f $1 ]] || exit 0
printf '%s\0' "$(date +%s)" "$(date -r "$1" +%s)" "$(($(wc -c <"$1")))" "$(tail -c "$2" -- "$1" | base64)"
