# shellcheck shell=bash disable=SC2154 # The variables are the lab script's.
# Fills the cache folder with what every lab shares: the servers, and an accounting database to copy.

# Slurm takes seconds to create its tables, so that is done once. The database holds no key or password.
build_accounting_database() (
    dir=$(mktemp -d /tmp/outrigger-lab.XXXXXX)
    # shellcheck disable=SC2034 # claim_folder records it.
    clusters=(amd)
    claim_folder
    trap 'end_keepers; rm -rf "$dir"' EXIT
    claim_ports
    configure_munge
    configure_cluster amd
    hand_over_folder
    use_identity amd
    quietly "$servers/prepare.log" "${as_lab_user[@]}" "$servers/bookworm/usr/bin/mariadb-install-db" --no-defaults \
        "--basedir=$servers/bookworm/usr" "--datadir=$dir/amd/database" --force --skip-name-resolve --skip-test-db \
        "${mariadb_options[@]}"
    start_munge
    start_slurm_service amd mariadb
    start_slurm_service amd slurmdbd
    add_accounts accounts.txt
    stop_service amd/slurmdbd
    stop_service amd/mariadb
    cp -r --no-preserve=mode "$dir/amd/database" "$servers/${suite_of[amd]}/database"
)

# Sets $servers. The folder is named after its recipe, so that checkouts of different ages can share the cache.
prepare() {
    local recipe
    recipe=$(cat "$lab_source"/{lib/unpack.sh,lib/prepare.sh,native/*.c,templates/accounts.txt} | cksum)
    servers=$cache_dir/lab/servers-${recipe%% *}
    [[ -e $servers/ready ]] && return

    require_plain_path "$cache_dir" "Set OUTRIGGER_CACHE to another folder."
    mkdir -p "$cache_dir/lab"
    "${drop_privileges[@]}" test -x "$cache_dir/lab" ||
        die "the lab's unprivileged user cannot enter $cache_dir. Set OUTRIGGER_CACHE to another folder."
    {
        flock 9
        [[ -e $servers/ready ]] && return
        install_packages debian-archive-keyring gcc iproute2 libc6-dev openssh-client patchelf procps python3
        say "Unpacking the lab's servers into $servers"
        rm -rf "$servers"
        mkdir "$servers"
        unpack_servers
        build_accounting_database
        touch "$servers/ready"
    } 9>"$cache_dir/lab/prepare.lock" >&2
}
