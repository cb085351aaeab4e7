#!/usr/bin/env bash
# Builds the system's Qt Core again with ThreadSanitizer, and prints the folder that holds it.
# The sanitizer cannot see the locks of a plain Qt, and would take every queued signal for a race.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

folder=$cache_dir/tsan-qt
if [[ ! -e $folder/libQt6Core.so.6 ]]; then
    say "Building Qt Core with ThreadSanitizer"
    install_packages libglib2.0-dev libicu-dev libpcre2-dev libzstd-dev libdouble-conversion-dev libb2-dev
    rm -rf "$folder"
    mkdir -p "$folder/work"
    cd "$folder/work"
    quietly fetch.log private_apt deb-src "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" source qt6-base
    # The sanitizer loses track of a thread that starts a process with clone(), as forkfd_pidfd does.
    quietly build.log cmake -S qt6-base-*/ -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DFEATURE_sanitize_thread=ON \
        "-DCMAKE_CXX_FLAGS_RELEASE=-O1 -g1 -DNDEBUG" -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON \
        -DFEATURE_{gui,widgets,network,sql,dbus,testlib,xml,concurrent,relocatable,forkfd_pidfd}=OFF \
        -DCMAKE_INSTALL_PREFIX=/usr "-DINSTALL_PLUGINSDIR=$(qmake6 -query QT_INSTALL_PLUGINS)"
    quietly build.log cmake --build build --parallel "$(nproc)" --target Core
    cp -L build/lib/libQt6Core.so.6 "$folder"
    rm -rf "$folder/work"
fi
echo "$folder"
