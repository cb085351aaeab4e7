# shellcheck shell=bash disable=SC2154 # The variables are the lab script's.
# Unpacks the servers from Debian's packages, each suite with its own libc, so that nothing is installed.

# unpack_suite SUITE PACKAGE...: the packages, and the libraries they need, under $servers/SUITE.
unpack_suite() {
    local suite=$1 archives=$cache_dir/lab/packages-$1 package name
    shift
    mkdir -p "$archives/partial" "$servers/$suite"
    quietly "$servers/prepare.log" private_apt deb "$suite" "-oDir::Cache::archives=$archives" autoclean
    quietly "$servers/prepare.log" private_apt deb "$suite" "-oDir::Cache::archives=$archives" \
        install --yes --download-only --no-install-recommends "$@"
    for package in "$archives"/*.deb; do
        name=${package##*/}
        name=${name%%_*}
        case $name in
        libperl* | *-perl | libc6-dev | libsystemd-shared) continue ;;
        lib* | lua* | zlib1g | slurm*) ;;
        *) [[ " $* " == *" $name "* ]] || continue ;;
        esac
        dpkg -x "$package" "$servers/$suite"
    done
}

library_path() { echo "$servers/$1/usr/lib/$triplet:$servers/$1/lib/$triplet:$servers/$1/usr/lib/$triplet/slurm-wlm"; }

# relocate SUITE PROGRAM...: makes the programs load the suite's own libraries.
relocate() {
    local suite=$1 program loader
    shift
    loader=$(find "$servers/$suite" -type f -name 'ld-linux*.so.*' -print -quit)
    for program; do
        patchelf --set-interpreter "$loader" "$program"
        patchelf --force-rpath --set-rpath "$(library_path "$suite")" "$program"
    done
}

# Links Slurm's programs, under their usual names, into $servers/SUITE/slurm.
relocate_slurm() {
    local suite=$1 root=$servers/$1 program name
    mkdir "$root/slurm"
    for program in "$root"/usr/bin/s{acct,acctmgr,alloc,attach,batch,bcast,cancel,control,diag,info,prio,queue}* \
        "$root"/usr/bin/s{report,run,share,stat,trigger}* "$root"/usr/sbin/slurm*; do
        name=${program##*/}
        name=${name%-wlm}
        [[ -L $program || -e $root/slurm/$name ]] && continue
        relocate "$suite" "$program"
        patchelf --add-needed "$servers/native/slurm.so" "$program"
        ln -s "$program" "$root/slurm/$name"
    done
    # PMIx would look for its own plugins in system folders.
    rm -f "$root/usr/lib/$triplet/slurm-wlm"/mpi_pmix*
    find "$root/usr/lib/$triplet/slurm-wlm" -type f -name '*.so' -exec patchelf --remove-rpath {} +
    ln -s "usr/lib/$triplet/slurm-wlm" "$root/plugins"
}

relocate_lmod() {
    local root=$servers/bookworm
    relocate bookworm "$root/usr/bin/lua5.3"
    grep -rlIZ /usr/ "$root/usr/share/lmod" | xargs -0 sed -i -E \
        -e "s#/usr/bin/lua[0-9.]*#$root/usr/bin/lua5.3#g" \
        -e "s#/usr/(share/lmod|share/lua|lib/$triplet/lua|lib/$triplet/lmod)#$root&#g"
}

relocate_environment_modules() {
    local root=$servers/bookworm
    relocate bookworm "$root/usr/bin/tclsh8.6"
    grep -rlIZ /usr/ "$root/usr/share/modules/init" "$root/usr/lib/$triplet/modulecmd.tcl" | xargs -0 sed -i -E \
        -e "s#/usr/(bin/tclsh8.6|share/modules|lib/$triplet)#$root&#g"
}

build_native() {
    local compile=(cc -O2 -Wall -Werror) source=$lab_source/native target=$servers/native
    mkdir "$target"
    "${compile[@]}" -o "$target/keeper" "$source/keeper.c"
    "${compile[@]}" -shared -fPIC -o "$target/slurm.so" "$source"/{loopback,root}.c \
        -idirafter "$servers/bookworm/usr/include" "$servers/bookworm/usr/lib/$triplet/libmunge.so.2"
    "${compile[@]}" -shared -fPIC -o "$target/pam.so" "$source/pam.c" -idirafter "$servers/bookworm/usr/include" \
        "$servers/bookworm/lib/$triplet/libpam.so.0"
    cp -L "$servers/bookworm/usr/lib/$triplet"/lib{nss,uid}_wrapper.so "$target"
}

unpack_servers() {
    local root=$servers/bookworm triplet
    triplet=$(cc -print-multiarch)
    unpack_suite bookworm slurmctld slurmd slurmdbd slurm-client munge mariadb-server mariadb-server-core \
        mariadb-client-core openssh-server libmunge-dev libpam0g-dev libnss-wrapper libuid-wrapper lmod tcsh zsh-static \
        krb5-kdc krb5-admin-server krb5-user
    # It conflicts with Lmod, so apt must be asked for it alone.
    unpack_suite bookworm environment-modules tcl8.6
    unpack_suite trixie slurmctld slurmd slurm-client
    build_native
    relocate bookworm "$root"/usr/sbin/{munged,mariadbd,sshd} "$root"/usr/bin/my_print_defaults "$root"/bin/tcsh
    relocate_lmod
    relocate_environment_modules
    relocate bookworm "$root"/usr/sbin/{krb5kdc,kdb5_util,kadmin.local} "$root"/usr/bin/{kinit,klist}
    mkdir "$root/ssh"
    ln -s ../usr/sbin/sshd "$root/ssh/sshd"
    relocate_slurm bookworm
    relocate_slurm trixie
}
