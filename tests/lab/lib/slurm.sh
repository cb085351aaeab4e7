# shellcheck shell=bash disable=SC2154,SC2034 # The variables are the lab script's and the templates'.
# Configures and starts the clusters.

declare -A suite_of=([amd]=bookworm [nvidia]=trixie [second]=bookworm)
declare -A nodes_of=([amd]="nid002000 nid002001 nid002002 nid002003" [nvidia]="gpu001 gpu002" [second]=far001)
# Positions in the lab's block of ports. Position 0 is the claim, and ssh.sh uses 16 and up.
declare -A slurm_port_offset=(
    [amd/slurmctld]=1 [amd/slurmdbd]=2 [amd/nid002000]=3 [amd/nid002001]=4 [amd/nid002002]=5 [amd/nid002003]=6
    [nvidia/slurmctld]=8 [nvidia/gpu001]=9 [nvidia/gpu002]=10 [second/slurmctld]=11 [second/far001]=12
)
mariadb_options=(--innodb-log-file-size=8M --innodb-buffer-pool-size=32M --innodb-flush-log-at-trx-commit=0
    --innodb-use-native-aio=0 --innodb-flush-method=nosync --innodb-file-per-table=0 --aria-pagecache-buffer-size=4M
    --key-buffer-size=1M)

slurm_port() { echo $((first_port + ${slurm_port_offset[$1]})); }

# as_administrator CLUSTER COMMAND...
as_administrator() {
    use_identity "$1"
    "${as_lab_user[@]}" "${pretend_root[@]}" "SLURM_CONF=$dir/$1/slurm.conf" \
        "PATH=$servers/${suite_of[$1]}/slurm:/usr/bin:/bin" "${@:2}"
}

# add_accounts TEMPLATE: gives each of its lines to sacctmgr.
add_accounts() {
    local request
    while read -r -a request; do
        quietly "$dir/logs/sacctmgr.log" as_administrator amd sacctmgr --immediate "${request[@]}"
    done < <(render "$1")
}

configure_munge() {
    (umask 077 && head -c 128 /dev/urandom >"$dir/secrets/munge.key")
}

configure_user_environment() {
    local home=$dir/$cluster/home lmod=$servers/bookworm/usr/share/lmod/lmod
    render environment.sh.in >"$dir/$cluster/environment.sh"
    [[ $cluster != amd ]] || echo "export OUTRIGGER_PROBE_EMULATE=1" >>"$dir/$cluster/environment.sh"
    render profile.in >"$home/.profile"
    render bashrc.in >"$home/.bashrc"
    cp -r "$lab_source/modulefiles/$cluster" "$dir/$cluster/modulefiles"
    render environment-modules.sh.in >"$dir/$cluster/environment-modules.sh"
    cp -r "$lab_source/modulefiles/tcl" "$dir/$cluster/tcl-modulefiles"
    write_identity "$cluster" "$home" /bin/bash

    use_identity "$cluster"
    local identity_variables=${identity[*]} script
    for script in task-prolog sbatch-as-colleague as-administrator; do
        render "$script.in" >"$dir/$cluster/$script"
        chmod +x "$dir/$cluster/$script"
    done
}

# MIOpen's folder on each node. On one, a database is left that the user cannot write.
configure_miopen() {
    mkdir -p "${nodes[@]/#/$base/miopen/}"
    install -m 444 /dev/null "$base/miopen/nid002001/gfx90a6e.ukdb"
}

configure_cluster() {
    local cluster=$1 suite=${suite_of[$1]} nodes node number
    local base=$dir/$cluster cluster_name=lab-$1 controller_port accounting_port
    [[ $cluster != second ]] || cluster_name=second
    controller_port=$(slurm_port "$cluster/slurmctld")
    accounting_port=$(slurm_port amd/slurmdbd)
    read -r -a nodes <<<"${nodes_of[$cluster]}"
    mkdir -p "$base"/{home,state,gpus} "${nodes[@]/#/$base/spool/}" "${nodes[@]/#/$base/tmp/}"
    for number in {0..7}; do
        ln -s /dev/null "$base/gpus/gpu$number"
    done
    for node in "${nodes[@]}"; do
        local "${node}_port=$(slurm_port "$cluster/$node")"
    done

    { render slurm.conf && render "$cluster/slurm.conf"; } >"$base/slurm.conf"
    render "$cluster/gres.conf" >"$base/gres.conf"
    render "$cluster/cgroup.conf" >"$base/cgroup.conf"
    adapt_settings "$base"
    if [[ $cluster == amd ]]; then
        (umask 077 && render amd/slurmdbd.conf >"$base/slurmdbd.conf")
        echo "MaxQueryTimeRange=$query_days-0" >>"$base/slurmdbd.conf"
        [[ ! -d $servers/$suite/database ]] || cp -r "$servers/$suite/database" "$base/database"
    fi
    if [[ $cluster == second ]]; then
        cp "$dir/etc/passwd-amd" "$dir/etc/passwd-second"
        cp "$dir/amd/task-prolog" "$base/task-prolog"
        mkdir -p "${nodes[@]/#/$dir/amd/tmp/}" "${nodes[@]/#/$dir/amd/miopen/}"
        return
    fi
    configure_user_environment
    if [[ $cluster == amd ]]; then
        configure_miopen
        render amd/task-prolog.in >>"$base/task-prolog"
    fi
}

start_munge() {
    use_identity "${clusters[0]}"
    # --force accepts a socket in a folder that only its owner can enter.
    launch munge "${as_lab_user[@]}" "$servers/bookworm/usr/sbin/munged" --foreground --force \
        "--socket=$dir/run/munge.socket" "--key-file=$dir/secrets/munge.key" "--seed-file=$dir/run/munge.seed" \
        "--pid-file=$dir/run/munge.own-pid" --origin=127.0.0.1
    await_service munge test -S "$dir/run/munge.socket"
}

# launch_slurm_service CLUSTER mariadb|slurmdbd|slurmctld|NODE
launch_slurm_service() {
    local cluster=$1 name=$2 programs=$servers/${suite_of[$1]}/slurm command
    use_identity "$cluster"
    case $name in
    mariadb)
        command=("$servers/bookworm/usr/sbin/mariadbd" --no-defaults "--basedir=$servers/bookworm/usr"
            "--datadir=$dir/amd/database" "--tmpdir=$dir/amd/tmp" "--socket=$dir/run/mariadb.socket"
            --skip-networking --skip-grant-tables "${mariadb_options[@]}")
        ;;
    slurmdbd) command=("${pretend_root[@]}" "MYSQL_UNIX_PORT=$dir/run/mariadb.socket" "$programs/slurmdbd" -D) ;;
    # With -i, Slurm 26.05 too starts after a test has removed its record of jobs.
    slurmctld) command=("${pretend_root[@]}" "$programs/slurmctld" -D -i) ;;
    *) command=("$programs/slurmd" -D -N "$name" -d "$programs/slurmstepd") ;;
    esac
    launch "$cluster/$name" "${as_lab_user[@]}" "SLURM_CONF=$dir/$cluster/slurm.conf" "${command[@]}"
}

await_slurm_service() {
    if [[ $2 == mariadb ]]; then
        await_service "$1/$2" test -S "$dir/run/mariadb.socket"
    else
        await_service "$1/$2" is_listening "$(slurm_port "$1/$2")"
    fi
}

start_slurm_service() {
    launch_slurm_service "$@"
    await_slurm_service "$@"
}

all_nodes_idle() { [[ $(as_administrator "$1" sinfo --noheader --Node --format=%T | sort -u) == idle ]]; }

start_cluster() {
    local cluster=$1 node
    if [[ $cluster == amd ]]; then
        start_slurm_service amd mariadb
        start_slurm_service amd slurmdbd
    fi
    start_slurm_service "$cluster" slurmctld
    for node in ${nodes_of[$cluster]}; do
        launch_slurm_service "$cluster" "$node"
    done
    for node in ${nodes_of[$cluster]}; do
        await_slurm_service "$cluster" "$node"
    done
    await_service "$cluster/slurmctld" all_nodes_idle "$cluster"
}

# A further cluster behind lab-amd's login. It shares that cluster's accounting and home folder.
start_second_cluster() {
    has_cluster amd || die "the second cluster needs lab-amd, which this lab lacks."
    [[ ! -d $dir/second ]] || return 0
    configure_cluster second
    chown -hR "$lab_uid:$lab_gid" "$dir"/{second,etc} "$dir"/amd/{tmp,miopen}/far001
    add_accounts second/accounts.txt
    start_cluster second
}
