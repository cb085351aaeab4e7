# shellcheck shell=bash
# The long-lived shell that runs every command. It is evaluated in a login shell, after plain.sh.

# Both streams are framed, so that whatever else prints here is ignored.
outrigger_begin() {
    builtin printf '\036%s<' "$outrigger_marker"
    builtin printf '\036%s<' "$outrigger_marker" >&2
}

outrigger_end() {
    builtin printf '\036%s>%03d' "$outrigger_marker" "$1"
    builtin printf '\036%s>%03d' "$outrigger_marker" "$1" >&2
}

# Prints the functions named after Slurm's commands that are meant for Outrigger too: those from the set-up commands,
# and an sbatch from a file of the site's. $1 holds the definitions from before the set-up commands.
outrigger_wrappers() (
    builtin shopt -s extdebug
    for outrigger_name in "${outrigger_slurm[@]}"; do
        outrigger_file=$(builtin declare -F "$outrigger_name") || builtin continue
        outrigger_file=${outrigger_file#* * }
        if [[ $1 == *"$(builtin declare -f "$outrigger_name")"* ]]; then
            [[ $outrigger_name == sbatch && $outrigger_file == /* && $outrigger_file != "$HOME"/* ]]
        else
            # Set-up commands may read ~/.bashrc, whose squeue function formats the output for the user.
            [[ $outrigger_name == sbatch || $outrigger_file != "$HOME"/* ]]
        fi && builtin printf '%s ' "$outrigger_name"
    done
)

# Use this to submit: a job inherits the login's whole environment.
outrigger_sbatch() (
    outrigger_runner=(builtin command sbatch)
    [[ " $outrigger_kept" != *" sbatch "* && -n $(type -P sbatch) ]] || outrigger_runner=(sbatch)
    eval "${outrigger_for_jobs-}"
    "${outrigger_runner[@]}" "$@"
)

outrigger_plain_options
# With `set -a` in the profile, all of the above would reach every job.
builtin export -n "${!outrigger_@}"
# shellcheck disable=SC2046 # These names hold no white space.
builtin export -nf $(builtin compgen -A function outrigger_)
outrigger_slurm=(sbatch squeue sinfo scontrol scancel srun sacct sacctmgr sshare)
outrigger_kept=$(builtin declare -f "${outrigger_slurm[@]}")
outrigger_begin
[[ :${outrigger_options-}: != *:expand_aliases:* ]] || builtin shopt -s expand_aliases
builtin eval "${outrigger_setup-}" </dev/null
outrigger_status=$?
"builtin" shopt -u expand_aliases
outrigger_plain_options
outrigger_kept=$(outrigger_wrappers "$outrigger_kept")
outrigger_plain_shell "$outrigger_kept"
cd || true
# Sites' instructions often set SLURM_CONF without exporting it.
[[ -z $SLURM_CONF ]] || export SLURM_CONF
outrigger_end "$outrigger_status"

# Job control gives each command a process group, so that all of it can be stopped. Its notices are dropped.
exec 9>&2 2>/dev/null
set -m

# A request is "MARKER SCRIPT_BYTES INPUT_BYTES [streamed|joined]", the script, and its input: in base64 unless it is
# streamed. A joined script gets all further input and output, and is the last.
while read -r outrigger_marker outrigger_length outrigger_input_length outrigger_manner; do
    LC_ALL=C IFS='' read -r -N "$outrigger_length" outrigger_script || break
    if [[ $outrigger_manner == joined ]]; then
        outrigger_begin
        (eval "$outrigger_script") 9>&-
        break
    elif [[ $outrigger_manner == streamed ]]; then
        # Input that the script leaves unread must not be taken for the next request.
        head -c "$outrigger_input_length" | {
            outrigger_begin
            (eval "$outrigger_script")
            outrigger_status=$?
            cat >/dev/null
            outrigger_end "$outrigger_status"
        } 2>&9 9>&-
        continue
    fi
    # The commands before this one have ended. Bash would keep them all, and grow slower with each.
    disown -a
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
