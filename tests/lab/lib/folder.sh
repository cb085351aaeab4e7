# shellcheck shell=bash disable=SC2154 # The variables are the lab script's.
# The lab's folder, its user, and the templates that fill it.

lab_user=researcher
if ((EUID == 0)); then
    # Debian reserves this number and gives it to no account.
    lab_uid=65100 lab_gid=65100
    drop_privileges=(setpriv "--reuid=$lab_uid" "--regid=$lab_gid" --clear-groups)
else
    lab_uid=$EUID lab_gid=$(id -g)
    drop_privileges=()
fi

# These paths go into configuration files that have no quoting.
require_plain_path() {
    [[ $1 =~ ^[A-Za-z0-9_./+-]+$ ]] || die "the lab needs a path of letters, digits and _./+- only, not '$1'. $2"
}

is_lab_folder() {
    [[ -d $dir && ! -L $dir && -f $dir/lab.state ]] && [[ $(stat -c %u:%a "$dir") == "$lab_uid:700" ]]
}

# One command at a time changes a lab. Fails if the command before this one removed the folder.
lock_folder() {
    exec 8<"$dir" && flock 8 && [[ $dir -ef /dev/fd/8 ]]
}

open_lab() {
    if ! is_lab_folder || ! lock_folder; then
        die "there is no lab in $dir. Start one with 'lab up'."
    fi
    # shellcheck source=/dev/null
    source "$dir/lab.state"
    use_other_slurm
}

make_folder() {
    require_plain_path "$dir" "Choose another with --dir."
    ((${#dir} <= 52)) || die "$dir is too long for the sockets inside it. Choose at most 52 characters with --dir."
    [[ ! -L $dir ]] || die "$dir is a link. Choose a real folder with --dir."
    mkdir -p "$dir" || die "cannot create $dir. Choose another folder with --dir."
    [[ -r $dir ]] || die "$dir belongs to someone else. Choose another folder with --dir."
}

claim_folder() {
    [[ -O $dir ]] || die "$dir belongs to someone else. Choose another folder with --dir."
    [[ -z $(ls -A "$dir") ]] || die "$dir is neither empty nor a lab. Choose another folder with --dir."
    "${drop_privileges[@]}" test -x "${dir%/*}/" ||
        die "the lab's unprivileged user cannot enter ${dir%/*}. Choose a folder under /tmp with --dir."
    chmod 700 "$dir"
    chown "$lab_uid:$lab_gid" "$dir"
    mkdir "$dir"/{etc,logs,run,secrets}
    printf 'servers=%s\nclusters=(%s)\nother_slurm=%s\n' "$servers" "${clusters[*]}" "$other_slurm" >"$dir/lab.state"
}

hand_over_folder() { chown -hR "$lab_uid:$lab_gid" "$dir"; }

# render TEMPLATE: prints the template with each @name@ replaced by the shell variable of that name.
render() {
    local text name
    IFS= read -r -d '' text <"$lab_source/templates/$1" || true
    while [[ $text =~ @([a-z0-9_]+)@ ]]; do
        name=${BASH_REMATCH[1]}
        text=${text//"@$name@"/"${!name}"}
    done
    printf '%s' "$text"
}

# write_identity NAME HOME SHELL: the user database that nss_wrapper shows in place of the machine's.
write_identity() {
    printf '%s\n' "$lab_user:x:$lab_uid:$lab_gid:Lab user:$2:$3" \
        "root:x:0:0:root:/nonexistent:/bin/false" \
        "colleague:x:65101:65101:Second lab user:/nonexistent:/bin/false" >"$dir/etc/passwd-$1"
    printf '%s\n' "$lab_user:x:$lab_gid:" root:x:0: colleague:x:65101: >"$dir/etc/group"
}

# use_identity NAME: sets $identity to the variables that select it, and $as_lab_user to a command prefix.
# After that prefix, the variables in $pretend_root make a program of Slurm's count as root's: see native/root.c.
use_identity() {
    identity=("LD_PRELOAD=$servers/native/libnss_wrapper.so" "NSS_WRAPPER_PASSWD=$dir/etc/passwd-$1"
        "NSS_WRAPPER_GROUP=$dir/etc/group")
    # shellcheck disable=SC2034 # The other files use it.
    pretend_root=("${identity[0]}:$servers/native/libuid_wrapper.so" UID_WRAPPER=1 UID_WRAPPER_ROOT=1)
    # shellcheck disable=SC2034 # The other files use it.
    as_lab_user=("${drop_privileges[@]}" env -i -C "$dir" PATH=/usr/bin:/bin "HOME=$dir" "${identity[@]}")
}
