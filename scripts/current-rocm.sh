#!/usr/bin/env bash
# current-rocm.sh [ARCH...]: builds the probe with the newest ROCm that Debian has, and runs it on the interpreter.
# Those suites change from day to day, so CI does not run this.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/build.sh
source scripts/build.sh
root=$cache_dir/rocm/root

# Nothing is installed: the commands run among the unpacked files, in namespaces of their own.
if [[ ${1:-} == --inside ]]; then
    # shellcheck disable=SC2016 # The inner shell expands these.
    exec unshare --map-root-user --mount bash -ec \
        'for path in /dev /proc /tmp "$PWD"; do mkdir -p "$0$path" && mount --rbind "$path" "$0$path"; done
        PATH=$PATH:/usr/sbin exec chroot "$0" "$@"' "$root" "${@:2}"
fi

unpack_rocm() {
    local state=$cache_dir/apt/deb-sid package
    private_apt deb sid --version >/dev/null
    grep -q experimental "$state/sources.list" || sed -i 'p; s/ sid / experimental /' "$state/sources.list"
    printf '%s\n' 'Package: src:rocm-* src:rocr-runtime' 'Pin: release a=experimental' 'Pin-Priority: 990' >"$state/preferences"
    quietly "$state/update.log" private_apt deb sid update
    quietly "$state/download.log" private_apt deb sid "-oDir::Etc::Preferences=$state/preferences" install --yes \
        --download-only --no-install-recommends hipcc libamdhip64-dev bash coreutils findutils grep sed util-linux
    mkdir -p "$root"
    for package in "$state"/cache/archives/*.deb; do dpkg -x "$package" "$root"; done
    for package in bin lib lib64; do ln -sfnT "usr/$package" "$root/$package"; done
    ln -sf bash "$root/usr/bin/sh"
    touch "$root/ready"
}

install_test_packages
[[ -e $root/ready ]] || unpack_rocm
[[ -n ${PROBE_INTERPRETER:-} ]] || build release amd-interpreter
export PROBE_INTERPRETER=${PROBE_INTERPRETER:-$PWD/build/tests/probe/libamd-interpreter.so}
export PROBE_ROCM="env OUTRIGGER_CACHE=${cache_dir@Q} bash ${PWD@Q}/scripts/current-rocm.sh --inside"
PROBE_LLVM=$(find "$root/usr/bin" -name 'llvm-objdump-*' | sort -V | tail -n 1)
export PROBE_LLVM=${PROBE_LLVM##*-}
scripts/current-rocm.sh --inside hipcc --version | head -n 2
(($#)) || set -- gfx942 gfx950
for arch in "$@"; do
    say "Interpreting $arch"
    PROBE_ARCH=$arch /usr/bin/python3 -B tests/probe/test_interpreted.py
done
