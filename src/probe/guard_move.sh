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

# Sets `excluded` to the job's next --exclude. If it cannot move, it fails, and `obstacle` says why.
plan_move() {
    local state wanted old name suitable known=''
    local pattern=$'\n'' *Requeue=([01]) Restarts=[0-9]+ BatchFlag=([0-9]+).*'$'\n'' *ReqNodeList=([^ ]*) ExcNodeList=([^ '$'\n'']*)'
    obstacle="it has been moved $most_moves times"
    ((moves < most_moves)) || return
    obstacle="it is a heterogeneous job"
    ((${SLURM_HET_SIZE:-0} == 0)) || return
    obstacle="Slurm did not answer"
    state=$(timeout 60 scontrol show job "$job") && [[ $state =~ $pattern ]] || return
    obstacle="it may not be requeued"
    [[ ${BASH_REMATCH[1]} == 1 && ${BASH_REMATCH[2]} != 0 ]] || return
    wanted=${BASH_REMATCH[3]} old=${BASH_REMATCH[4]}
    wanted=$(host_names "$wanted")
    obstacle="its --nodelist asks for that node"
    for name in "${bad_nodes[@]}"; do ! grep -qxF -- "$name" <<<"$wanted" || return; done

    old=$(host_names "$old" && printf '%s\n' "${bad_nodes[@]}")
    suitable=$(suitable_nodes "$state")
    for name in $suitable; do
        is_known_faulty "$name" && ! grep -qxF -- "$name" <<<"$wanted" && known+=$'\n'$name
    done
    obstacle="too few other nodes suit it"
    for excluded in "$old$known" "$old"; do
        [[ -z $suitable ]] || (($(grep -cvxF -- "$excluded" <<<"$suitable") >= ${SLURM_JOB_NUM_NODES:-1})) || continue
        excluded=$(sort -u <<<"$excluded" | paste -sd,)
        return 0
    done
    return 1
} 2>/dev/null

# Slurm signals the job as soon as it is requeued, and the job's shell must outlast that for the rest to be done.
ask_for_move() {
    say "the job moves to another node, before its script has started. $reason"
    save moved "$reason"
    echo "trap '' TERM"
    echo "if /bin/bash -p $(quoted "$here/guard.sh") $(quoted "$folder") --move $(quoted "$result") $(quoted "$excluded"); then exit 75; fi"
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
    # The bad node is the first to be free, so each waiting task of the array would try it in turn.
    if [[ -n ${SLURM_ARRAY_JOB_ID:-} ]] && grep -qs '"type":"gpu-verdict".*"verdict":"fault"' -- "$1"; then
        scontrol update JobId="$SLURM_ARRAY_JOB_ID" ExcNodeList="$2" &>/dev/null
    fi
    return 0
}
