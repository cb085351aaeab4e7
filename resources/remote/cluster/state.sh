# shellcheck shell=bash
# Goes before each script that uses Outrigger's own folder: takes its path off "$@" and makes sure it is private.
outrigger_state=$1
shift
if ! { (umask 077 && mkdir -p -- "$outrigger_state") && [[ -O $outrigger_state ]] && chmod 700 -- "$outrigger_state"; }; then
    echo "$outrigger_state cannot be made a private folder of yours" >&2
    exit 97
fi
