# shellcheck shell=bash
# The long-lived shell that runs every command. It is evaluated in a login shell, with these two set.
: "${outrigger_setup=}" "${outrigger_marker:?}"

# Both streams are framed, so that whatever else prints here is ignored.
outrigger_begin() {
    printf '\036%s<' "$outrigger_marker"
    printf '\036%s<' "$outrigger_marker" >&2
}

outrigger_end() {
    printf '\036%s>%03d' "$outrigger_marker" "$1"
    printf '\036%s>%03d' "$outrigger_marker" "$1" >&2
}

outrigger_plain_options() {
    set +aefuvxC +o pipefail
    unset IFS TMOUT CDPATH 2>/dev/null
}

outrigger_plain_options
outrigger_begin
eval "$outrigger_setup" </dev/null
outrigger_status=$?
outrigger_plain_options
shopt -u expand_aliases failglob nullglob
# Sites' instructions tend to leave out the export.
[[ -z $SLURM_CONF ]] || export SLURM_CONF
outrigger_end "$outrigger_status"

# Job control gives each command a process group, so that all of it can be stopped. Its notices are dropped.
exec 9>&2 2>/dev/null
set -m

# A request is "MARKER SCRIPT_BYTES INPUT_BYTES", the script, and its input in base64.
while read -r outrigger_marker outrigger_length outrigger_input_length; do
    LC_ALL=C IFS='' read -r -N "$outrigger_length" outrigger_script || break
    outrigger_input=
    if ((outrigger_input_length)); then
        outrigger_input=$(head -c "$outrigger_input_length")
        ((${#outrigger_input} == outrigger_input_length)) || break
    fi
    {
        outrigger_begin
        if [[ -n $outrigger_input ]]; then
            printf %s "$outrigger_input" 2>/dev/null | base64 -d 2>/dev/null | (eval "$outrigger_script")
        else
            (eval "$outrigger_script")
        fi
        outrigger_end $?
    } </dev/null 2>&9 9>&- &
done

# The app hung up, or gave up on the command: leave nothing behind.
exec >/dev/null 9>&-
for outrigger_group in $(jobs -pr); do
    kill -TERM -- "-$outrigger_group"
    (sleep 2 && kill -KILL -- "-$outrigger_group") </dev/null &
done
