# shellcheck shell=bash
# Goes before each script that uses Outrigger's own folder: takes its path off "$@" and makes sure it is private.
outrigger_state=$1
shift

# The mode is set only on a folder that Outrigger makes, or that has its name.
outrigger_make_state() {
    if [[ ! -e $outrigger_state ]]; then
        mkdir -p -- "${outrigger_state%/*}/" && mkdir -m 700 -- "$outrigger_state" || [[ -d $outrigger_state ]] || return
    fi
    [[ -d $outrigger_state && -O $outrigger_state ]] || return
    if [[ ! -L $outrigger_state && ${outrigger_state##*/} =~ ^\.outrigger(-.+)?$ ]]; then
        chmod 700 -- "$outrigger_state"
    else
        [[ $(stat -L -c %a -- "$outrigger_state") == *00 ]] || return
        # With the quota full there is no room for the marker, but the folder must still be readable.
        [[ -e $outrigger_state/.outrigger-state ]] || touch -- "$outrigger_state/.outrigger-state" 2>/dev/null || true
    fi
}

if ! outrigger_make_state; then
    echo "$outrigger_state is not a private folder of yours, and cannot be made one. If its mode has changed, log in again." >&2
    exit 97
fi
