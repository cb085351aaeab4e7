#!/usr/bin/env bash
# Compiles every source file for macOS, with the libc++ and system headers that Zig carries. Nothing can be linked,
# since there is no Qt for macOS here, so Qt's headers are those of the portable Linux build.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=scripts/build.sh
source scripts/build.sh

prefix=$(packaging/dependencies.sh portable)
zig=$cache_dir/zig
folder=$PWD/build/macos
rm -rf "$folder"
mkdir -p "$folder/include"
[[ -x $zig/bin/zig ]] || quietly "$folder/zig.log" micromamba create --yes --root-prefix "$cache_dir/conda" --prefix "$zig" \
    --override-channels --channel conda-forge zig=0.15.2

# Zig lacks this one header of Apple's, so its two functions are declared here as their manual pages give them.
mkdir "$folder/include/sys"
cat >"$folder/include/sys/xattr.h" <<'HEADER'
#include <sys/types.h>
extern "C" ssize_t flistxattr(int fd, char* namebuf, size_t size, int options);
extern "C" ssize_t fgetxattr(int fd, const char* name, void* value, size_t size, u_int32_t position, int options);
HEADER
# Debian 12's dtl has a mistake in a function that nothing calls, and Clang 20 refuses it.
cp -r "$prefix/include/dtl" "$folder/include/"
sed -i 's/enableTrivial () const/enableTrivial ()/' "$folder/include/dtl/Diff.hpp"

for form in ui/*.ui; do
    "$prefix/lib/qt6/uic" "$form" -o "$folder/include/ui_$(basename "$form" .ui).h"
done
options=(-target aarch64-macos.13.0 -std=c++20 -c -O0 -g0 -fno-sanitize=all -Wall -Wextra -Werror -Wno-missing-field-initializers
    -DQT_RESTRICTED_CAST_FROM_ASCII '-DOUTRIGGER_VERSION="0"' -Isrc "-I$folder/include")
for headers in "$prefix"/include{,/qt6{,/Qt{Core,Gui,Network,Sql,Svg,Widgets}},/qcoro6{,/qcoro,/QCoro}} \
    "$prefix"/include/KF6/KSyntaxHighlighting{,/KSyntaxHighlighting}; do
    options+=(-idirafter "$headers")
done

# As in the usual build, each folder is one unit.
count=0
while read -r source; do
    unit=${source%/*}
    [[ $source != */main.cpp ]] || unit+=/main
    echo "#include \"$PWD/$source\"" >>"$folder/${unit//\//-}.cpp"
    ((++count))
done < <(find src -name '*.cpp' ! -name '*_linux.cpp' ! -name '*_windows.cpp' ! -path 'src/probe/*' | sort)
export ZIG_GLOBAL_CACHE_DIR=$folder/cache ZIG_LOCAL_CACHE_DIR=$folder/cache
printf '%s\0' "$folder"/*.cpp | xargs -0 -P "$(nproc)" -I {} "$zig/bin/zig" c++ "${options[@]}" -include QtCore {} -o {}.o
say "$count source files compile for macOS"
