#!/usr/bin/env bash
# Makes the installer and the portable zip in dist/. It runs inside Debian 13, as dependencies.sh does.
set -euo pipefail
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
# shellcheck source=packaging/windows/build.sh
source "$here/build.sh"

build_for_windows installable
install_packages nsis qt6-translations-l10n zip
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
name=outrigger-$version-windows-x86_64
root=$build/$name
rm -rf "$root" "dist/$name.zip"
quietly "$build/install.log" cmake --install "$build" --strip --prefix "$root"

# Copies the libraries that a file needs and Windows lacks.
bundle_needs() {
    local needed folder
    for needed in $(x86_64-w64-mingw32-objdump -p "$1" | sed -n 's/.*DLL Name: //p'); do
        for folder in "${library_folders[@]}"; do
            [[ -e $folder/$needed && ! -e $root/$needed ]] || continue
            x86_64-w64-mingw32-strip -o "$root/$needed" "$folder/$needed"
            bundle_needs "$root/$needed"
        done
    done
}

for plugin in iconengines/qsvgicon imageformats/q{gif,jpeg,svg} platforms/qwindows sqldrivers/qsqlite; do
    install -D "$prefix/plugins/$plugin.dll" "$root/plugins/$plugin.dll"
done
for file in "$root"/*.exe "$root"/plugins/*/*; do
    bundle_needs "$file"
done
install -D -t "$root/translations" /usr/share/qt6/translations/qtbase_{de,zh_CN}.qm
printf '[Paths]\nPrefix=.\n' >"$root/qt.conf"
cp -r "$prefix/share/outrigger-notices" "$root/doc/third-party"
for package in gcc-mingw-w64-base libz-mingw-w64 mingw-w64-common nsis qt6-translations-l10n; do
    cp -L "/usr/share/doc/$package/copyright" "$root/doc/third-party/$package"
done
cp -rL /usr/share/common-licenses "$root/doc/third-party/"
cp LICENSE "$root/LICENSE.txt"

mkdir -p dist
(cd "$build" && zip -qr "$OLDPWD/dist/$name.zip" "$name")
# The uninstaller removes these and nothing else, since the user may install into a folder that holds their own files.
# shellcheck disable=SC2016 # NSIS expands it.
find "$root" -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' |
    tr / \\\\ >"$build/removals.nsh"
quietly "$build/nsis.log" makensis -INPUTCHARSET UTF8 "-DVERSION=$version" "-DFILES=$root" "-DREMOVALS=$build/removals.nsh" \
    "-DOUTPUT=$PWD/dist/$name-setup.exe" "$here/installer.nsi"
ls "dist/$name"*
