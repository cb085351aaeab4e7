# shellcheck shell=bash
# Sends a signal to the programs that do a job's work. A shell, a container's runtime or torchrun would die of it or end
# their children, so those are passed over, and so is any process that has no handler for it.

# signal_programs SIGNAL SCRIPT_PID STEPS: looks below the script, if one is given, and in the job's steps on this node if
# STEPS is 1. It prints the id of each process that got the signal.
signal_programs() {
    local signal=$1 script=$2 file line fields pid step mask listed=() steps=()
    local -a children parents catches is_fork
    mask=$((1 << ($(kill -l "$signal") - 1)))
    for file in /proc/[0-9]*/stat; do
        read -r line 2>/dev/null <"$file" || continue
        pid=${line%% *}
        read -ra fields <<<"${line##*) }"
        children[fields[1]]+=" $pid" parents[pid]=${fields[1]}
        catches[pid]=$((fields[31] & mask)) is_fork[pid]=$((fields[6] & 64))
    done

    # visit PID IS_BELOW_SIGNALLED: succeeds if something at or below it has been dealt with.
    visit() {
        local words name child kind=program found=1 is_signalled=$2
        words=$(tr '\0' ' ' 2>/dev/null <"/proc/$1/cmdline" | cut -d ' ' -f 1-4)
        name=${words%% *}
        case ${name##*/} in
        srun) return 0 ;;
        sh | bash | dash | zsh | ksh | csh | tcsh) kind=shell ;;
        Apptainer | Singularity | apptainer | singularity | starter* | appinit | sinit | *fuse* | tini | slurmstepd*) kind=launcher ;;
        mpirun | mpiexec* | orte* | prte* | hydra* | uv | pixi | timeout | tee) kind=launcher ;;
        esac
        [[ ! $words =~ /torchrun\ |\ torch\.distributed\.(run|launch)|/accelerate\ launch|/deepspeed\ |deepspeed\.launcher ]] || kind=launcher
        # A data loader's workers inherit the handler of the program that forked them.
        if [[ $kind == program ]] && ((catches[$1] && !(is_signalled && is_fork[$1]))); then
            kill -s "$signal" "$1" && echo "$1" && found=0 is_signalled=1
        fi
        for child in ${children[$1]-}; do visit "$child" "$is_signalled" && found=0; done
        if [[ $kind == shell && $1 != "$script" ]] && ((found && catches[$1] && !is_signalled && !is_fork[$1])); then
            kill -s "$signal" "$1" && echo "$1" && found=0
        fi
        return $found
    }

    [[ -z $script ]] || visit "$script" 0
    [[ $3 == 1 ]] || return 0
    while read -r pid _ step _; do
        [[ $step =~ ^[0-9]{1,9}$ && $step != "${SLURM_STEP_ID-}" ]] && listed[pid]=1 && steps+=("$pid")
    done < <(scontrol listpids "$SLURM_JOB_ID" "$SLURMD_NODENAME")
    for pid in "${steps[@]}"; do
        [[ -n ${listed[${parents[pid]:-0}]-} ]] || visit "$pid" 0
    done
    return 0
} 2>/dev/null
