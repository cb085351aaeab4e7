#!/bin/sh
# OpenSSH on this computer runs this for each question. The pipes beside it lead to Outrigger.
[ "${SSH_ASKPASS_PROMPT-}" != none ] || exit 0
folder=${0%/*}
if [ -p "$folder/questions" ] && printf '%s\0%s\0' "${SSH_ASKPASS_PROMPT-}" "$1" >"$folder/questions" &&
    IFS= read -r answer <"$folder/answers" && [ "${answer#=}" != "$answer" ]; then
    printf '%s\n' "${answer#=}"
    exit
fi
# ssh takes a failure here for an empty password, and would send that.
kill -KILL "$PPID"
exit 1
