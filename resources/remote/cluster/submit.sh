# shellcheck shell=bash
# Submits a job at most once per tag, and keeps sbatch's answer for whoever asks later.
#   send TAG FILE_NAME WORK_DIR OPTION_COUNT OPTIONS... ARGUMENTS...   with the script on standard input
#   send-exactly ...   the same, without the SBATCH_* variables that would add to the request
#   ask TAG
#   forget TAG
# The first line printed is "answer EXIT_CODE" (then comes sbatch's output), "pending", "never" or "no-folder".
# Names start with outrigger_ so that they cannot overwrite a variable that the job inherits.
outrigger_claims=${outrigger_state:?}/submissions
outrigger_claim=$outrigger_claims/${2:?}

outrigger_report() {
    local outrigger_until=$((SECONDS + $1)) outrigger_code outrigger_waits=0
    while [[ ! -e $outrigger_claim/never ]]; do
        if [[ -s $outrigger_claim/status ]]; then
            outrigger_code=$(<"$outrigger_claim/status")
        elif ((SECONDS > outrigger_until - $1 + 1)) && grep -qsE '^[0-9]+(;|$)' "$outrigger_claim/out"; then
            outrigger_code=0 # With --wait, sbatch stays until the job has ended.
        elif ((SECONDS < outrigger_until)); then
            if ((++outrigger_waits < 20)); then sleep 0.005; else sleep 0.05; fi
            continue
        else
            echo pending
            return
        fi
        echo "answer $outrigger_code"
        cat -- "$outrigger_claim/out"
        cat -- "$outrigger_claim/err" >&2
        return 0
    done
    echo never
}

outrigger_send() {
    local outrigger_file=$outrigger_claim/script/$1 outrigger_folder=${2:-$HOME} outrigger_count=$3
    shift 3
    [[ $outrigger_folder == /* ]] || outrigger_folder=$HOME/$outrigger_folder
    cd -- "$outrigger_folder" || {
        echo no-folder
        return
    }
    # mkdir is atomic on every shared file system: whoever makes the folder owns the tag.
    if ! mkdir -- "$outrigger_claim"; then
        if [[ -d $outrigger_claim ]]; then outrigger_report 20; else echo never; fi
        return
    fi
    # This runs in its own process group and without our streams, so that a hang-up does not reach it.
    set -m
    {
        trap '' HUP PIPE
        if mkdir -- "$outrigger_claim/script" && cat >"$outrigger_file"; then
            outrigger_sbatch --parsable "${@:1:outrigger_count}" "$outrigger_file" "${@:outrigger_count+1}" </dev/null
        else
            false
        fi
        echo $? >"$outrigger_claim/status"
    } < <(printf %s "$outrigger_text") >"$outrigger_claim/out" 2>"$outrigger_claim/err" &
    set +m
    outrigger_report 20
}

# The user's own files may be beside ours, so a folder is removed only if it is named like a tag and holds just what we
# put there.
outrigger_remove() {
    local entry scripts=("$1"/script/*)
    [[ ${1##*/} =~ ^[[:lower:]]{20}$ && ! -L $1 && ! -L $1/script && ${#scripts[@]} == 1 ]] || return 0
    [[ -f $1/never || (-f $1/out && -f $1/err) ]] || return 0
    while IFS= read -r -d '' entry; do
        [[ $entry =~ ^(f/(out|err|status|never)|d/script|f/script/[^/]+)$ ]] || return 0
    done < <(find "$1" -mindepth 1 -printf '%y/%P\0')
    rm -rf -- "$1"
}

mkdir -p -- "$outrigger_claims" || exit 97
case $1 in
send | send-exactly)
    [[ $1 == send ]] || unset SBATCH_{ARRAY_INX,EXCLUSIVE,WAIT,GRES,CONSTRAINT,CPUS_PER_GPU} "${!SBATCH_GPUS@}" "${!SBATCH_MEM_PER_@}"
    # The script is read in full before the claim, so that a hang-up cannot leave half of it to be submitted.
    outrigger_text=$(cat && echo .) || exit 97
    outrigger_text=${outrigger_text%.}
    outrigger_send "${@:3}"
    ;;
ask)
    # Taking the claim ourselves proves that the job was not submitted, and ensures that it never will be.
    if mkdir -- "$outrigger_claim" 2>/dev/null; then : >"$outrigger_claim/never"; fi
    outrigger_report 3
    ;;
forget)
    rm -rf -- "$outrigger_claim"
    while IFS= read -r -d '' outrigger_old; do
        outrigger_remove "$outrigger_old"
    done < <(find "$outrigger_claims" -mindepth 1 -maxdepth 1 -type d -mtime +30 -print0)
    ;;
esac
