# shellcheck shell=bash
# Configuring and building with the cached dependencies. Sourced from the project's root.
# shellcheck source=packaging/common.sh
source packaging/common.sh

export CCACHE_DIR=${CCACHE_DIR:-$cache_dir/ccache}
export CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1 CCACHE_MAXSIZE=10G CCACHE_DEPEND=1
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime

build_folder() {
    if [[ $1 == release ]]; then echo build; else echo "build/$1"; fi
}

configure() {
    local preset=$1 folder prefix extra=()
    folder=$(build_folder "$preset")
    if [[ $preset == portable ]]; then
        prefix=$(packaging/dependencies.sh portable)
        extra=("-DCMAKE_CXX_COMPILER=$prefix/bin/x86_64-conda-linux-gnu-g++" "-DCMAKE_EXE_LINKER_FLAGS=-Wl,-rpath-link,$prefix/lib")
    else
        prefix=$(packaging/dependencies.sh)
    fi
    [[ $preset != clang ]] || install_packages clang-19
    [[ -e $folder/build.ninja ]] && return
    [[ $preset != tsan ]] || extra=("-DCMAKE_BUILD_RPATH=$(packaging/tsan-qt.sh)")
    mkdir -p "$folder"
    quietly "$folder/configure.log" cmake --preset "$preset" "-DCMAKE_PREFIX_PATH=$prefix" \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold "${extra[@]}"
}

# build PRESET TARGET...
build() {
    local preset=$1
    shift
    configure "$preset"
    cmake --build --preset "$preset" --parallel "$(nproc)" --target "$@"
}

install_test_packages() {
    local packages
    mapfile -t packages < <(grep -hv '^\(#\|$\)' tests/*/packages.txt)
    install_packages "${packages[@]}"
}
