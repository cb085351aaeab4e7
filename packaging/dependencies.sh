#!/usr/bin/env bash
# dependencies.sh [portable]: installs what building needs, and prints the prefix of the libraries that had to be built
# from source. The portable prefix also has conda-forge's Qt and compiler, which need only glibc 2.28.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
kind=${1:-}
prefix=$cache_dir/${kind:+$kind-}prefix
sources=$cache_dir/${kind:+$kind-}sources
notices=$prefix/share/outrigger-notices

offers_at_least() {
    local candidate
    candidate=$(LC_ALL=C apt-cache policy "$1" | awk '/Candidate:/ { print $2 }')
    [[ -n $candidate && $candidate != "(none)" ]] && dpkg --compare-versions "$candidate" ge "$2"
}

cmake_install() {
    local name=$1 source=$2
    shift 2
    local build=$sources/build-$name
    quietly "$build.log" cmake -S "$source" -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        "-DCMAKE_INSTALL_PREFIX=$prefix" "-DCMAKE_PREFIX_PATH=$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
        -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
    quietly "$build.log" cmake --build "$build" --target install
}

# Debian 12's 1.10 cannot sign with RSA-SHA2, and upstream 1.11.1 lacks Debian 13's security patches.
provide_libssh2() {
    say "Building libssh2 from Debian 13's patched source"
    quietly fetch.log private_apt deb-src trixie source libssh2
    cat "$here"/libssh2/*.patch | quietly patch.log patch -d libssh2-1.*/ -p1 --fuzz=0
    cmake_install libssh2 libssh2-1.*/ -DCRYPTO_BACKEND=OpenSSL -DBUILD_EXAMPLES=OFF -DBUILD_STATIC_LIBS=ON \
        -DENABLE_ZLIB_COMPRESSION=OFF
    cp libssh2-1.*/COPYING "$notices/libssh2"
}

# Debian 12 has it for Qt 5 only.
provide_highlighting() {
    if [[ -z $kind ]] && offers_at_least libkf6syntaxhighlighting-dev 6; then
        install_packages libkf6syntaxhighlighting-dev
        return
    fi
    say "Building KSyntaxHighlighting for Qt 6"
    quietly fetch.log private_apt deb-src trixie source --download-only --tar-only \
        ksyntax-highlighting kf6-extra-cmake-modules
    mkdir ecm highlighting
    tar -xf kf6-extra-cmake-modules_*.orig.tar.?z -C ecm --strip-components=1
    tar -xf ksyntax-highlighting_*.orig.tar.?z -C highlighting --strip-components=1
    {
        grep -rhoP 'SPDX-FileCopyrightText: \K.*' highlighting/src/lib | sort -u
        tail -n +1 highlighting/LICENSES/*
    } >"$notices/ksyntaxhighlighting"
    cmake_install ecm ecm -DBUILD_DOC=OFF
    cmake_install highlighting highlighting -DBUILD_WITH_QT6=ON -DQT_MAJOR_VERSION=6 -DQRC_SYNTAX=ON \
        -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Quick=ON
}

provide_conda() {
    command -v micromamba >/dev/null || die "this needs micromamba, which fetches conda-forge's packages."
    say "Installing conda-forge's Qt and compiler"
    rm -rf "$prefix"
    quietly create.log env CONDA_OVERRIDE_GLIBC=2.28 micromamba create --yes --root-prefix "$cache_dir/conda" --prefix "$prefix" \
        --override-channels --channel conda-forge gxx_linux-64=14 sysroot_linux-64=2.28 qt6-{main,wayland}=6.8.3 \
        libarchive libgl-devel libegl-devel libopengl-devel libsecret libvterm glib openssl tomlplusplus
    mkdir -p "$notices"
    cp -r /usr/include/dtl "$prefix/include/"
}

provide_qcoro() {
    quietly fetch.log private_apt deb-src trixie source qcoro
    cmake_install qcoro qcoro-*/ -DUSE_QT_VERSION=6 -DQCORO_BUILD_{EXAMPLES,TESTING}=OFF \
        -DQCORO_WITH_{QML,QTDBUS,QTNETWORK,QTQUICK,QTTEST,QTWEBSOCKETS}=OFF
}

# conda-forge has it for Qt 5 only.
provide_keychain() {
    quietly fetch.log private_apt deb-src trixie source qtkeychain
    cmake_install keychain qtkeychain-*/ -DBUILD_WITH_QT6=ON -DBUILD_TRANSLATIONS=OFF
    cp qtkeychain-*/debian/copyright "$notices/qtkeychain"
}

# provide_once NAME [FILE]...: again whenever a FILE changes.
provide_once() {
    local stamp=$prefix/.have-$1${2:+-$(cat "${@:2}" | cksum | cut -d ' ' -f 1)}
    [[ -e $stamp ]] && return
    rm -rf "$sources"
    mkdir -p "$sources" "$notices"
    (cd "$sources" && "provide_$1")
    rm -rf "$sources"
    rm -f "$prefix/.have-$1"*
    touch "$stamp"
}

mkdir -p "$cache_dir"
exec 9>"$prefix.lock"
flock 9

install_packages ca-certificates ccache cmake debian-archive-keyring dpkg-dev fonts-dejavu-core g++ git libarchive-dev \
    libdtl-dev libgl-dev libqt6sql6-sqlite libssl-dev libtomlplusplus-dev libvterm-dev mold \
    ninja-build openssh-client perl pkgconf qcoro-qt6-dev qt6-base-dev qt6-l10n-tools qt6-qpa-plugins \
    qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qtkeychain-qt6-dev shellcheck xz-utils zlib1g-dev
if [[ $kind == portable ]]; then
    provide_once conda
    export CC=$prefix/bin/x86_64-conda-linux-gnu-gcc CXX=$prefix/bin/x86_64-conda-linux-gnu-g++
    export LDFLAGS="-Wl,-rpath-link,$prefix/lib -Wl,-rpath,$prefix/lib"
    # conda-forge's toml++ is only headers, and pkg-config would otherwise find Debian's library.
    printf '%s\n' 'Name: tomlplusplus' 'Description: TOML' 'Version: 3.3' >"$prefix/lib/pkgconfig/tomlplusplus.pc"
    cp -u /usr/share/doc/libtomlplusplus-dev/copyright "$notices/tomlplusplus"
    provide_once qcoro
    provide_once keychain
fi
provide_once libssh2 "$here"/libssh2/*.patch
provide_once highlighting
cp -u /usr/share/doc/libdtl-dev/copyright "$notices/dtl"
cp -u /usr/share/doc/qcoro-qt6-dev/copyright "$notices/qcoro"
echo "$prefix"
