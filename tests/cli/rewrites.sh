#!/usr/bin/env bash
# rewrites.sh OUTRIGGER_CLI: rewriting a user's file changes its content and nothing else, wholly or not at all.
# Each case runs for this computer's way, through `lint --fix`, and for the script that does it on a cluster.
set -euo pipefail
# A full disk is a small file system that only this test sees.
if [[ ! ${in_namespace-} ]]; then
    namespace=(unshare --mount)
    ((EUID == 0)) || namespace+=(--map-root-user)
    in_namespace=yes exec "${namespace[@]}" bash "$0" "$@"
fi
cli=$(realpath "$1")
textfile=$(realpath "${BASH_SOURCE[0]%/*}/../../resources/remote/cluster/textfile.sh")
work=$(mktemp -d)
trap 'umount -ql "$work/disk" || true; rm -rf "$work"' EXIT
trap 'echo "FAILED: ${name-} ${way-}, line $LINENO: $BASH_COMMAND" >&2' ERR
set -E
mkdir "$work/disk"
umask 022

# The old script just fits one page of memory, and its fix needs a second.
page=$(getconf PAGESIZE)
printf '#!/bin/bash\n#SBATCH -time=5\nhostname\n#%*s\n' $((page - 39)) x >"$work/old"
sed 's/-time/--time/' "$work/old" >"$work/new"
[[ $(stat -c %s "$work/old") == "$page" ]]

on_a_cluster() {
    bash "$textfile" write "$PWD/$1" "$(sha256sum <"$work/new" | cut -d' ' -f1)" any <"$work/new"
}

on_this_computer() {
    "$cli" --data-dir "$work/data" lint --fix "$1" >/dev/null 2>&1
}

holds() {
    cmp "$work/$1" "$2"
    [[ -z $(find . -name '.outrigger-*' -o -name 'job.sh.*') ]]
}

describe() {
    stat -c '%a %u %g %h %F' "$1"
    getfacl -cn "$1"
}

keeps_all_else() {
    local before
    before=$(describe job.sh)
    "$way" "${1:-job.sh}"
    holds new job.sh
    [[ $(describe job.sh) == "$before" ]]
}

# A script that is running goes on reading the old text.
replaces_a_plain_file_in_one_step() {
    chmod 750 job.sh
    exec 3<job.sh
    keeps_all_else
    cmp - "$work/old" <&3
}

keeps_an_acl() {
    chmod 600 job.sh
    setfacl -m u:0:rw job.sh
    keeps_all_else
}

takes_no_acl_from_the_folder() {
    chmod 640 job.sh
    setfacl -d -m u:0:rw .
    keeps_all_else
}

keeps_the_owner_and_group() {
    # Only the real root has other ids to give.
    chown 12345:12345 job.sh 2>/dev/null || return 0
    keeps_all_else
}

keeps_hard_links() {
    ln job.sh twin.sh
    keeps_all_else
    holds new twin.sh
}

shortens_a_file_with_hard_links() {
    sed 's/$/\r/' "$work/new" >job.sh
    ln job.sh twin.sh
    keeps_all_else
    holds new twin.sh
}

follows_a_link() {
    mkdir elsewhere
    ln -s ../job.sh elsewhere/link.sh
    keeps_all_else elsewhere/link.sh
    [[ -L elsewhere/link.sh ]]
}

fails_with_free_pages() {
    head -c $(($(stat -f -c %a .) * page - $1 * page)) /dev/zero >filler
    ! "$way" job.sh 2>/dev/null || false
    holds old job.sh
}

survives_a_full_disk() {
    fails_with_free_pages 1
}

# There is room for the copy beside it, but not for the file to grow.
survives_a_full_disk_with_hard_links() {
    ln job.sh twin.sh
    fails_with_free_pages 2
}

gives_a_new_file_the_folders_acl() {
    setfacl -d -m o::--- .
    on_a_cluster fresh.sh
    [[ $(stat -c %a fresh.sh) == 660 ]]
}

# The app's shell ends a command's whole process group when the connection drops.
finishes_after_a_hang_up() {
    ln job.sh twin.sh
    mkdir -p "$work/slow"
    # shellcheck disable=SC2016
    printf '#!/bin/bash\n%q "$@"; touch %q; until [[ -e %q ]]; do sleep 0.05; done\n' \
        "$(command -v dd)" "$work/begun" "$work/dropped" >"$work/slow/dd"
    chmod +x "$work/slow/dd"
    set -m
    PATH=$work/slow:$PATH on_a_cluster job.sh &
    set +m
    # shellcheck disable=SC2016
    timeout 60 bash -c 'until [[ -e $0 ]]; do sleep 0.05; done' "$work/begun"
    disown
    kill -TERM -- "-$!"
    kill -KILL -- "-$!"
    touch "$work/dropped"
    timeout 60 bash -c 'while compgen -G ".outrigger-*" >/dev/null; do sleep 0.05; done'
    holds new twin.sh
}

run() {
    name=$1
    mount -t tmpfs -o size=1m,mode=775 none "$work/disk"
    cp "$work/old" "$work/disk/job.sh"
    (cd "$work/disk" && "$name")
    umount -l "$work/disk"
    echo "ok: $name $way"
}

for way in on_this_computer on_a_cluster; do
    for each in replaces_a_plain_file_in_one_step keeps_an_acl takes_no_acl_from_the_folder keeps_the_owner_and_group \
        keeps_hard_links shortens_a_file_with_hard_links follows_a_link survives_a_full_disk \
        survives_a_full_disk_with_hard_links; do
        run "$each"
    done
done
run gives_a_new_file_the_folders_acl
run finishes_after_a_hang_up
