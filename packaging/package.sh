#!/usr/bin/env bash
# package.sh BUILD_FOLDER OUTPUT_FOLDER: makes the .deb, and the archive for people without root.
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

# Every desktop has these, and they must match its drivers, fonts and C library.
from_the_system='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s|E?GL|GLX|GLdispatch|OpenGL|X11|X11-xcb|xcb|'
from_the_system+='fontconfig|freetype|expat|z|dbus-1|wayland-(client|cursor|egl))\.so.*)$'
plugins=(iconengines/libqsvgicon.so imageformats/libq{gif,jpeg,svg}.so platforms/libq{xcb,offscreen}.so
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so sqldrivers/libqsqlite.so)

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

# Copies a file of the system's, and the notice of the package that it comes from.
bundle() {
    local file=$1 target=$2 root=$3 package
    install -D -m 644 "$file" "$root/$target"
    file=$(realpath "$file")
    package=$(dpkg-query --search "$file" "${file#/usr}" 2>/dev/null | cut -d : -f 1 || true)
    cp -L "/usr/share/doc/$package/copyright" "$root/share/doc/outrigger/third-party/$package"
}

# Bundles what a program or library needs, and has it look there.
bundle_needs() {
    local file=$1 root=$2 name
    local -A paths=()
    while read -r name _ path _; do
        paths[$name]=$path
    done < <(ldd "$file")
    for name in $(patchelf --print-needed "$file"); do
        [[ $name =~ $from_the_system || -e $root/lib/$name ]] && continue
        bundle "${paths[$name]}" "lib/$name" "$root"
        bundle_needs "$root/lib/$name" "$root"
    done
    patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to="${file%/*}" "$root/lib")" "$file"
}

make_archive() {
    local name root file
    name=outrigger-$version-linux-$(uname -m)
    root=$work/$name
    install_into "$root"
    mkdir -p "$root/lib" "$root/share/doc/outrigger/third-party"
    for file in "${plugins[@]}"; do
        bundle "$(qmake6 -query QT_INSTALL_PLUGINS)/$file" "plugins/$file" "$root"
    done
    for file in qtbase_{de,zh_CN}.qm; do
        bundle "$(qmake6 -query QT_INSTALL_TRANSLATIONS)/$file" "translations/$file" "$root"
    done
    for file in "$root"/bin/* "$root"/plugins/*/*; do
        bundle_needs "$file" "$root"
    done
    cp -rL /usr/share/common-licenses "$root/share/doc/outrigger/third-party/"
    cp "$here/../LICENSE" "$here/desktop/add-to-desktop.sh" "$root"
    printf '[Paths]\nPrefix=..\nPlugins=plugins\nTranslations=translations\n' >"$root/bin/qt.conf"
    tar -czf "$output/$name.tar.gz" --owner=0 --group=0 -C "$work" "$name"
}

install_packages dpkg-dev patchelf qt6-translations-l10n
mkdir -p "$output"
make_deb
make_archive
ls "$output"/outrigger[-_]"$version"*
