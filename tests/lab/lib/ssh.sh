# shellcheck shell=bash disable=SC2154,SC2034 # The variables are the lab script's and the templates'.
# The lab's keys, its sshds and the ssh config that reaches them.

# Each kind of login has a port of its own, counted from position 16 of the lab's block.
set_ssh_ports() {
    local name offset=16
    for name in amd nvidia tcsh zsh password interactive two_factor noisy bare strict kerberos restricted; do
        printf -v "${name}_port" %d $((first_port + offset++))
    done
}

# A login has an sshd of its own only where a Match block cannot do it: another home or shell, or no SFTP.
sshd_names() {
    echo "${clusters[@]}"
    ! has_cluster amd || echo tcsh zsh restricted
}

make_key() {
    local name=$1
    shift
    "${as_lab_user[@]}" ssh-keygen -q -C "lab-$name" -f "$dir/secrets/$name" -N '' "$@"
}

make_secrets() {
    local name
    for name in password passphrase; do
        head -c 12 /dev/urandom | basenc --base64url --wrap=0 >"$dir/secrets/$name"
    done
    printf %06d $((SRANDOM % 1000000)) >"$dir/secrets/code"
    make_key host_ed25519 -t ed25519
    make_key host_ecdsa -t ecdsa
    make_key id_ed25519 -t ed25519
    make_key id_ecdsa -t ecdsa
    make_key id_rsa -t rsa -b 2048
    make_key id_agent -t ed25519
    make_key id_passphrase -t ed25519 -a 2 -N "$(<"$dir/secrets/passphrase")"
    chmod 600 "$dir"/secrets/{password,passphrase,code}
    cat "$dir"/secrets/id_*.pub >"$dir/etc/authorized_keys"
}

make_certificates() {
    local type sign=("${as_lab_user[@]}" ssh-keygen -q -I lab -V -1d:+52w -s)
    make_key user_ca -t ed25519
    make_key host_ca -t ed25519
    "${sign[@]}" "$dir/secrets/host_ca" -h -n 127.0.0.1 "$dir/secrets/host_ed25519.pub"
    for type in ed25519 rsa; do
        make_key "certified_$type" -t "$type" -b 2048
        "${sign[@]}" "$dir/secrets/user_ca" -n "$lab_user" "$dir/secrets/certified_$type.pub"
    done
}

# configure_sshd NAME CLUSTER
configure_sshd() {
    local name=$1 cluster=$2 port=${1}_port
    port=${!port}
    use_identity "$name"
    local session="${identity[*]} PATH=$servers/${suite_of[$cluster]}/slurm:/usr/local/bin:/usr/bin:/bin"
    local slurm_conf=SLURM_CONF=$dir/$cluster/slurm.conf bare_conf=''
    # On a machine that belongs to a real cluster, a login without SLURM_CONF would reach that cluster.
    [[ ! -e /etc/slurm/slurm.conf && ! -e /run/slurm/conf ]] || bare_conf=SLURM_CONF=/nonexistent
    { render sshd/common && render "sshd/$name"; } >"$dir/etc/sshd_config-$name"
}

write_client_config() {
    local cluster port key
    for cluster in "${clusters[@]}"; do
        render "$cluster/ssh_config"
    done >"$dir/ssh_config"
    render ssh_config >>"$dir/ssh_config"
    for ((port = amd_port; port <= restricted_port; port++)); do
        for key in "$dir"/secrets/host_{ed25519,ecdsa}.pub; do
            echo "[127.0.0.1]:$port $(<"$key")"
        done
    done >"$dir/known_hosts"
}

configure_ssh() {
    local cluster
    set_ssh_ports
    use_identity "${clusters[0]}"
    make_secrets
    make_certificates
    configure_kerberos
    render pam.conf >"$dir/etc/pam.conf"
    for cluster in "${clusters[@]}"; do
        configure_sshd "$cluster" "$cluster"
    done
    if has_cluster amd; then
        write_identity tcsh "$dir/amd/home" "$servers/bookworm/bin/tcsh"
        configure_sshd tcsh amd
        write_identity zsh "$dir/amd/home" "$servers/bookworm/bin/zsh-static"
        configure_sshd zsh amd
        write_identity restricted "$dir/amd/home" /bin/bash
        configure_sshd restricted amd
    fi
    write_client_config
    chown -R "$lab_uid:$lab_gid" "$dir"/{etc,secrets,ssh_config,known_hosts}
}

start_agent() {
    use_identity amd
    launch ssh-agent "${as_lab_user[@]}" ssh-agent -D -a "$dir/run/agent.socket"
    await_service ssh-agent "${as_lab_user[@]}" "SSH_AUTH_SOCK=$dir/run/agent.socket" ssh-add "$dir/secrets/id_agent"
}

start_sshds() {
    local name port
    set_ssh_ports
    for name in $(sshd_names); do
        is_running "sshd-$name" && continue
        use_identity "$name"
        launch "sshd-$name" "${as_lab_user[@]}" "LAB_PAM_FOLDER=$dir/etc" "${identity[0]}:$servers/native/pam.so" \
            "KRB5_CONFIG=$dir/etc/krb5.conf" "KRB5RCACHEDIR=$dir/run" \
            "$servers/bookworm/usr/sbin/sshd" -D -e -f "$dir/etc/sshd_config-$name"
        port=${name}_port
        await_service "sshd-$name" is_listening "${!port}"
    done
}

# The id and name of everything that logins have started.
login_processes() {
    local listeners
    listeners=$(cat "$dir"/run/sshd-*.pid 2>/dev/null | tr '\n' ' ' || true)
    processes 'sshd-.*' | awk -v listeners=" $listeners" '!index(listeners, " " $1 " ")'
}

# Ends the sshd of each connection and nothing else, so that remote commands see what a lost network shows them.
cut_connections() {
    local pid name
    login_processes | while read -r pid name; do
        [[ $name != sshd ]] || kill -KILL "$pid" 2>/dev/null || true
    done
}

stop_sshds() {
    local name
    for name in $(sshd_names); do
        stop_service "sshd-$name"
    done
    cut_connections
}

# on CLUSTER COMMAND
on() { ssh -F "$dir/ssh_config" -o BatchMode=yes "lab-$1" "$2"; }

check_login() {
    local home=$dir/$1/home found
    # shellcheck disable=SC2016 # The remote shell expands it.
    found=$(on "$1" 'echo "$HOME" "$PWD"' </dev/null) || die "cannot log in to lab-$1"
    [[ $found == "$home $home" ]] || die "a login to lab-$1 is not fenced in: its home and folder are $found"
}
