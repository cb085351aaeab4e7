#!/usr/bin/env bash
# manpage.sh PROGRAM OUTPUT: writes outrigger-cli's man page from its own help, so that the two cannot differ.
set -euo pipefail
export LC_ALL=C.UTF-8 LANGUAGE=en

# Help's indented rows become tagged paragraphs.
as_roff() {
    sed -E -e 's/\\/\\e/g; s/-/\\-/g' -e 's/^  (\S+( \S+)*)  +/.TP\n.B \1\n/' -e 's/^$/.PP/'
}

overview=$("$1" --help)
{
    printf '%s\n' '.TH OUTRIGGER\-CLI 1 "" Outrigger "User Commands"' '.SH NAME' \
        'outrigger\-cli \- submit, check and diagnose jobs on Slurm clusters over SSH' '.SH DESCRIPTION'
    as_roff <<<"$overview"
    echo '.SH COMMANDS'
    sed -nE 's/^  ([a-z][a-z-]*) .*/\1/p' <<<"$overview" | while read -r command; do
        echo ".SS $command"
        "$1" "$command" --help | grep -vE '^(Options:|  --(ssh-config|data-dir|verbose|json|help|version) )' | as_roff
    done
    printf '%s\n' '.SH SEE ALSO' '.BR outrigger (1)'
} >"$2"
