# shellcheck shell=bash disable=SC2154 # The variables are the lab script's.
# What the lab's commands do.

has_cluster() { [[ " ${clusters[*]} " == *" $1 "* ]]; }

claim_ports() {
    launch ports /usr/bin/python3 -I -S "$lab_source/lib/ports.py"
    await_service ports grep -qxE '[0-9]+' "$dir/logs/ports.log"
    first_port=$(<"$dir/logs/ports.log")
    echo "first_port=$first_port" >>"$dir/lab.state"
}

remove_lab() {
    end_keepers '(amd|nvidia|second|sshd)-.*|munge|kerberos|ssh-agent|ports'
    # The follower may be the one that runs this, so it goes last.
    local follower
    follower=$(keepers follower)
    rm -rf "$dir" 2>/dev/null || { chmod -R u+rwX "$dir" && rm -rf "$dir"; }
    [[ -n $follower ]] || return 0
    kill "$follower" 2>/dev/null || true
    await "process $follower to end" has_ended "$follower"
}

lab_down() {
    [[ -e $dir ]] || return 0
    lock_folder || return 0
    is_lab_folder || die "$dir is not one of your labs, so it was left alone."
    remove_lab
}

follow_owner() {
    while is_alive "$owner"; do
        sleep 1
    done
    lab_down
}

start_logins() {
    local cluster
    configure_ssh
    ! has_cluster amd || start_agent
    start_sshds
    for cluster in "${clusters[@]}"; do
        check_login "$cluster"
    done
}

start_lab() {
    local cluster starting=() pid
    [[ -z $owner ]] || launch follower "$lab_source/lab" follow-owner --dir "$dir" --owner "$owner"
    claim_ports
    configure_munge
    for cluster in "${clusters[@]}"; do
        configure_cluster "$cluster"
        configure_jupyter "$cluster"
        configure_apptainer "$cluster"
        mkdir "$dir/$cluster/scratch"
    done
    hand_over_folder
    start_munge
    for cluster in "${clusters[@]}"; do
        start_cluster "$cluster" 8<&- &
        starting+=($!)
    done
    start_logins
    for pid in "${starting[@]}"; do
        wait "$pid"
    done
}

abandon_start() {
    local starting
    mapfile -t starting < <(jobs -pr)
    kill "${starting[@]}" 2>/dev/null || true
    wait
    remove_lab
}

submit_demo_jobs() {
    local cluster
    for cluster in "${clusters[@]}"; do
        tar -c -C "$lab_source/demo/$cluster" . |
            on "$cluster" 'mkdir -p demo && cd demo && tar -x && bash submit.sh' >&2
    done
    touch "$dir/run/demo"
}

lab_up() {
    [[ -z $owner ]] || is_alive "$owner" || die "there is no process $owner to own the lab."
    prepare
    prepare_other_slurm
    prepare_jupyter
    prepare_apptainer
    prepare_pytorch_image
    make_folder
    until lock_folder; do
        make_folder
    done
    if is_lab_folder && [[ -e $dir/run/ready && -n $(keepers munge) ]]; then
        # shellcheck source=/dev/null
        source "$dir/lab.state"
    elif is_lab_folder; then
        # What a restart of the machine, or a killed start, left behind.
        remove_lab
        lab_up
        return
    else
        claim_folder
        trap abandon_start EXIT
        start_lab
        touch "$dir/run/ready"
        trap - EXIT
    fi
    [[ -z $demo || -e $dir/run/demo ]] || submit_demo_jobs
    echo "$dir/ssh_config"
}

require_slurm_service() {
    if [[ ! -d $dir/${1%%/*} || -z ${slurm_port_offset[$1]:-} ]]; then
        die "this lab has no service '$1'. Name sshd, amd/slurmdbd, CLUSTER/slurmctld or CLUSTER/NODE."
    fi
}

lab_admin() {
    [[ -f $dir/$1/slurm.conf ]] || die "this lab has no cluster '$1'."
    # The command may take long, and changes nothing that the lock guards.
    exec 8<&-
    as_administrator "$@"
}

lab_stop() {
    if [[ $1 == sshd ]]; then
        stop_sshds
    else
        require_slurm_service "$1"
        stop_service "$1"
    fi
}

lab_start() {
    if [[ $1 == sshd ]]; then
        start_sshds
    elif [[ $1 == kerberos ]]; then
        start_kerberos
    elif [[ $1 == second ]]; then
        start_second_cluster
    else
        require_slurm_service "$1"
        is_running "$1" || start_slurm_service "${1%/*}" "${1#*/}"
    fi
}
