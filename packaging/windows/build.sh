# shellcheck shell=bash disable=SC2034 # The scripts that read this use its variables.
# Cross-building for Windows. It is read inside Debian 13, from the project's root.
# shellcheck source=scripts/build.sh
source scripts/build.sh

build=$PWD/build/windows
prefix=$cache_dir/windows/prefix

build_for_windows() {
    packaging/windows/dependencies.sh
    library_folders=("$prefix/bin" /usr/lib/gcc/x86_64-w64-mingw32/*-posix /usr/x86_64-w64-mingw32/lib)
    mkdir -p "$build"
    [[ -e $build/build.ninja ]] || quietly "$build/configure.log" cmake --preset windows
    cmake --build "$build" --parallel "$(nproc)" --target "$@"
}
