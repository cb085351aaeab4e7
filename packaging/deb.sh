#!/usr/bin/env bash
# deb.sh BUILD_FOLDER OUTPUT_FOLDER: makes the package for the release of Debian that this runs on.
set -euo pipefail
shopt -s inherit_errexit
umask 022
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
# shellcheck source=packaging/common.sh
source "$here/common.sh"

build=$(realpath "$1")
output=$(realpath -m "$2")
version=$("$build/bin/outrigger-cli" --version | cut -d ' ' -f 2)
maintainer='The Outrigger developers <outrigger@example.invalid>'
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

install_into() {
    quietly "$work/install.log" cmake --install "$build" --strip --prefix "$1"
}

write_control() {
    local root=$1 libraries
    mkdir "$work/debian" "$root/DEBIAN"
    : >"$work/debian/control"
    libraries=$(cd "$work" && dpkg-shlibdeps -O "$root"/usr/bin/* 2>/dev/null)
    cat >"$root/DEBIAN/control" <<CONTROL
Package: outrigger
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: ${libraries#*=}, git, libqt6sql6-sqlite, openssh-client, qt6-qpa-plugins
Recommends: qt6-svg-plugins | libqt6svg6, qt6-translations-l10n, shellcheck
Section: science
Priority: optional
Description: run GPU jobs on Slurm clusters, and find out why they fail
 Outrigger holds one SSH login to each of your clusters. It catches mistakes
 in a job script before they queue, names the cause when a job fails, finds
 the bad node, and starts Jupyter in one click.
CONTROL
    (cd "$root" && find usr -type f -exec md5sum {} +) >"$root/DEBIAN/md5sums"
}

make_deb() {
    local root=$work/deb
    install_into "$root/usr"
    gzip -9n "$root"/usr/share/man/man1/*
    printf 'outrigger (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' "$version" "$version" \
        "$maintainer" "$(date -R)" | gzip -9n >"$root/usr/share/doc/outrigger/changelog.gz"
    install -D -m 644 "$here/desktop/lintian-overrides" "$root/usr/share/lintian/overrides/outrigger"
    write_control "$root"
    dpkg-deb --root-owner-group -Zgzip --build "$root" "$output" >/dev/null
}

install_packages dpkg-dev
mkdir -p "$output"
make_deb
ls "$output/outrigger_$version"*
