#!/usr/bin/env bash
# debian-root.sh SUITE [+PACKAGE...] COMMAND...: runs a command in another release of Debian, made by debootstrap.
# It sees this checkout, the cache folder and /tmp. It needs root, and changes nothing outside the cache folder.
set -euo pipefail
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
# shellcheck source=packaging/common.sh
source "$here/common.sh"
((EUID == 0)) || exec sudo env "OUTRIGGER_CACHE=$cache_dir" "$0" "$@"

suite=$1 packages=()
root=$cache_dir/roots/$suite
shift
while [[ ${1:-} == +* ]]; do
    packages+=("${1#+}")
    shift
done

inside() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    unshare --mount bash -ec '
        for path in /dev /proc /tmp "$1"; do mkdir -p "$0$path" && mount --rbind "$path" "$0$path"; done
        mkdir -p "$0$2" && mount --bind "$2" "$0$2"
        exec chroot "$0" env -C "$1" "OUTRIGGER_CACHE=$2" PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 "${@:3}"' \
        "$root" "${here%/*}" "$cache_dir" "$@"
}

if [[ ! -e $root/ready ]]; then
    install_packages debian-archive-keyring debootstrap
    say "Making a Debian $suite in $root"
    rm -rf "$root"
    mkdir -p "$root"
    # The script for sid suits every release, also one that is newer than debootstrap.
    quietly "$root.log" debootstrap --variant=minbase --include=ca-certificates "$suite" "$root" "$(debian_mirror)" sid
    # The mirror may be reached through a proxy, or have a certificate that only this machine trusts.
    apt-config dump Acquire | grep -i proxy >"$root/etc/apt/apt.conf.d/proxy" || true
    cp /etc/ssl/certs/ca-certificates.crt "$root/etc/ssl/certs/"
    cp /etc/hosts "$root/etc/"
    touch "$root/ready"
fi
# shellcheck disable=SC2016 # The inner shell expands it.
((${#packages[@]} == 0)) || inside bash -ec 'source packaging/common.sh; install_packages "$@"' - "${packages[@]}"
inside "$@"
