#!/bin/sh
# OpenSSH on this computer runs this for each question. The pipes beside it lead to Outrigger.
folder=${0%/*}
if [ -p "$folder/questions" ] && printf '%s\0%s\0' "${SSH_ASKPASS_PROMPT-}" "$1" >"$folder/questions"; then
    [ "${SSH_ASKPASS_PROMPT-}" != none ] || exit 0
    IFS= read -r answer <"$folder/answers"
    if [ "${answer#=}" != "$answer" ]; then
        printf '%s\n' "${answer#=}"
        exit
    fi
fi
# ssh takes a failure here for an empty password, and would send that.
kill -KILL "$PPID"
exit 1
