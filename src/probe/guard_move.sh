# shellcheck shell=bash disable=SC2154,SC2034 # The variables are guard.sh's.
# How the guard moves a job to other nodes.
most_moves=3

# Outrigger removes the file when the fault is cleared. Without Outrigger it lapses, since nodes get repaired.
is_known_faulty() { [[ -f $folder/faulty/$1 && -n $(find "$folder/faulty/$1" -mtime -14) ]]; }

host_names() { [[ -z $1 || $1 == '(null)' ]] || scontrol show hostnames "$1"; }

# Prints the nodes of the job's partition that have its kind of GPU.
suitable_nodes() {
    local type='' pattern=$'\n'' *TresPer[A-Za-z]*=[^ ]*gpu:([^:=, '$'\n'']*[A-Za-z][^:=, '$'\n'']*)'
    [[ ! $1 =~ $pattern ]] || type=${BASH_REMATCH[1]}
    sinfo -hN -p "${SLURM_JOB_PARTITION:-}" -o '%N %G' | grep -F "gpu:$type" | cut -d ' ' -f 1
}

# Only Slurm knows what a reservation, features or a GPU count leave. No other refusal of this test says anything.
leaves_no_node() (
    local name pattern options=(--partition="${SLURM_JOB_PARTITION:-}" --nodes="${SLURM_JOB_NUM_NODES:-1}" --exclude="$2")
    for name in Account:account QOS:qos Features:constraint Reservation:reservation TresPerNode:gres; do
        pattern="[[:space:]]${name%:*}=(gres[:/])?([^[:space:]]+)"
        [[ ! $1 =~ $pattern || ${BASH_REMATCH[2]} == '(null)' ]] || options+=("--${name#*:}=${BASH_REMATCH[2]}")
    done
    unset "${!SBATCH_@}"
    [[ $(timeout 60 sbatch --test-only --time=1 --wrap=true "${options[@]}" 2>&1) == *'node configuration is not available'* ]]
)

# find_exclusion STATE WANTED OLD: sets `excluded`, and leaves it empty if too few nodes would be left.
find_exclusion() {
    local name list old suitable known=''
    old=$(host_names "$3" && printf '%s\n' "${bad_nodes[@]}")
    suitable=$(suitable_nodes "$1")
    for name in $suitable; do
        is_known_faulty "$name" && ! grep -qxF -- "$name" <<<"$2" && known+=$'\n'$name
    done
    for list in "$old$known" ${known:+"$old"}; do
        [[ -z $suitable ]] || (($(grep -cvxF -- "$list" <<<"$suitable") >= ${SLURM_JOB_NUM_NODES:-1})) || continue
        list=$(sort -u <<<"$list" | paste -sd,)
        ! leaves_no_node "$1" "$list" || continue
        excluded=$list
        return
    done
}

# Sets `excluded` to the job's next --exclude. If it cannot move, it fails, and `obstacle` says why.
plan_move() {
    local state name may_requeue wanted old
    local pattern=$'\n'' *Requeue=([01]) Restarts=[0-9]+ BatchFlag=([0-9]+).*'$'\n'' *ReqNodeList=([^ ]*) ExcNodeList=([^ '$'\n'']*)'
    excluded='' obstacle="it is a heterogeneous job"
    ((${SLURM_HET_SIZE:-0} == 0)) || return
    obstacle="Slurm did not answer"
    state=$(timeout 60 scontrol show job "$job") && [[ $state =~ $pattern ]] || return
    may_requeue=$((BASH_REMATCH[1] && BASH_REMATCH[2])) wanted=${BASH_REMATCH[3]} old=${BASH_REMATCH[4]}
    wanted=$(host_names "$wanted")
    obstacle="its --nodelist asks for that node"
    for name in "${bad_nodes[@]}"; do ! grep -qxF -- "$name" <<<"$wanted" || return; done
    find_exclusion "$state" "$wanted" "$old"
    obstacle="it has been moved $most_moves times"
    ((moves < most_moves)) || return
    obstacle="too few other nodes suit it"
    [[ -n $excluded ]] || return
    obstacle="it may not be requeued"
    ((may_requeue))
} 2>/dev/null

# The bad node is the first to be free, so each waiting task of the array would try it in turn.
keep_waiting_tasks_off() {
    [[ -z ${SLURM_ARRAY_JOB_ID:-} || -z $1 ]] || scontrol update JobId="$SLURM_ARRAY_JOB_ID" ExcNodeList="$1" &>/dev/null
}

# Slurm signals the job as soon as it is requeued, and the job's shell must outlast that for the rest to be done.
ask_for_move() {
    say "the job moves to another node, before its script has started. $reason"
    save moved "$reason"
    echo "trap '' TERM"
    echo "if /bin/bash -p $(quoted "$here/guard.sh") $(quoted "$folder") --move $(quoted "$result") $(quoted "$excluded"); then trap - EXIT; exit 75; fi"
    if $is_faulty; then echo "exit 1"; else echo "trap - TERM"; fi
}

# move RESULT LIST: Slurm changes ExcNodeList only of a job that is waiting, so the requeue comes first.
move() {
    local pause refusal ending=warned
    if ! refusal=$(scontrol requeue "$job" 2>&1); then
        if grep -qs '"type":"gpu-verdict".*"verdict":"fault"' -- "$1"; then
            ending=stopped
            say "the script was not started, since a GPU is faulty. Slurm would not move the job: $refusal"
        else
            say "the job goes on, since Slurm would not move it: $refusal"
        fi
        mv -f -- "$1" "${1%-moved}-$ending" 2>/dev/null
        return 1
    fi
    for pause in 0.2 1 3 0; do
        scontrol update JobId="$job" ExcNodeList="$2" && break
        sleep "$pause"
    done
    ! grep -qs '"type":"gpu-verdict".*"verdict":"fault"' -- "$1" || keep_waiting_tasks_off "$2"
    return 0
}
