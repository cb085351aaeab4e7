# shellcheck shell=bash disable=SC2154,SC2034 # The variables are guard.sh's.
# How the guard reaches each of a job's nodes, and what it runs there.

# Slurm counts GPUs that the script's own variables may have hidden, and a process sees only one MIG slice.
expected_gpus() {
    local name visible count=${SLURM_GPUS_ON_NODE:-0}
    for name in {ROCR,HIP,CUDA}_VISIBLE_DEVICES; do
        [[ -n ${!name:-} ]] || continue
        IFS=, read -ra visible <<<"${!name}"
        [[ ${!name} != MIG-* ]] || visible=(one)
        ((${#visible[@]} >= count)) || count=${#visible[@]}
    done
    echo "$count"
}

has_gpus() { [[ -n ${SLURM_GPUS_ON_NODE:-}${SLURM_JOB_GPUS:-}${SLURM_STEP_GPUS:-} ]]; }

check_this_node() {
    local vendor=amd binary='' prefix='' options=(--guard --deadline 20 --expect-gpus "$(expected_gpus)")
    [[ ! -e /dev/nvidiactl ]] || vendor=nvidia
    [[ ${OUTRIGGER_PROBE_EMULATE:-} != 1 ]] || vendor=emulated
    { IFS= read -r -d '' binary && IFS= read -r -d '' prefix; } 2>/dev/null <"$folder/programs/${here##*/}-$vendor-$HOSTTYPE"
    if [[ -x $binary ]]; then
        options+=(--binary "$binary" --prefix "$prefix")
        touch -c -- "$binary" 2>/dev/null
    fi
    # A part of a job may have no GPUs, and a node may have none at all.
    if ! has_gpus && [[ ! -e /dev/kfd && ! -e /dev/nvidiactl ]]; then
        options=(--environment-only)
    fi
    timeout --kill-after=5 120 /bin/bash -p "$here/run.sh" "${options[@]}" "$@" 2>/dev/null | grep -a '^{"v":1,"type":"[^b]'
    return 0
}

# Prints the number of nodes of each part of the job, and then its index if the job is heterogeneous.
job_parts() {
    local part count
    ((${SLURM_HET_SIZE:-0} > 0)) || echo "${SLURM_JOB_NUM_NODES:-1} ${outside_part:-}"
    for ((part = 0; part < ${SLURM_HET_SIZE:-0}; part++)); do
        count=SLURM_JOB_NUM_NODES_HET_GROUP_$part
        echo "${!count:-1} $part"
    done
}

# A plain step inherits --gpus-per-task, and would check one GPU of each node. These options give it all of the job's.
option_for_all_gpus() {
    local pattern='([0-9]+)\.([0-9]+)'
    [[ $(srun --version) =~ $pattern ]] || return
    if ((BASH_REMATCH[1] * 100 + 10#${BASH_REMATCH[2]} >= 2311)); then echo --external-launcher; else echo --gpus-per-socket=1; fi
}

# on_each_node COMMAND...: prints what it printed. A job on one node needs no step for this.
on_each_node() (
    local parts part count name option status=0 id=$SLURM_JOB_ID output
    parts=$(job_parts)
    if [[ $parts == "1 " && -z ${is_outside:-} ]]; then
        "$@"
        exit
    fi
    # srun would mix long lines, and files need quota. So each node prints short lines that srun labels.
    # shellcheck disable=SC2016 # The nodes expand these.
    set -- /bin/bash -pc '"$@" | base64 | sed "s/^/outrigger /"; exit "${PIPESTATUS[0]}"' guard "$@"
    # srun takes many options from the environment, and the job's own are meant for its other steps.
    for name in "${!SLURM_@}" "${!SRUN_@}"; do
        [[ $name == SLURM_CONF* || $name == SLURM_JWT || $name == SLURM_CLUSTERS ]] || unset "$name"
    done
    while read -r count part; do
        # One part of a heterogeneous job may have no GPUs.
        for option in "$(option_for_all_gpus)" ${part:+--gres=none}; do
            output=$(timeout 180 srun --jobid="$id" ${part:+"--het-group=$part"} "$option" --overlap --mem=0 --immediate=30 --nodes="$count" \
                --ntasks="$count" --ntasks-per-node=1 --mpi=none --cpu-bind=none --kill-on-bad-exit=0 --job-name=outrigger-guard \
                --quiet --label --chdir=/ "$@" </dev/null) && break
        done || status=1
        sort -s -n -k 1,1 <<<"$output" | sed -n 's/^[ 0-9P]*: outrigger //p' | base64 -d
    done <<<"$parts"
    exit $status
) 2>/dev/null

# Sets `records` and `node_count`.
check_nodes() {
    node_count=$(($(job_parts | cut -d ' ' -f 1 | paste -sd+)))
    records=$(on_each_node /bin/bash -p "$here/guard.sh" "$folder" --node "$@")
    # A large job's result keeps only each GPU's verdict and findings.
    ((node_count <= 4)) || records=$(grep -vE '"gpu":.*"outcome":"(pass|skipped)"' <<<"$records")
}
