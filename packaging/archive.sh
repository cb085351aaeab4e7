#!/usr/bin/env bash
# archive.sh BUILD_FOLDER OUTPUT_FOLDER: makes the Linux archive that needs no root. It bundles the libraries that the
# build used, which are conda-forge's for the portable build and otherwise Debian's.
set -euo pipefail
shopt -s inherit_errexit
umask 022
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
# shellcheck source=packaging/common.sh
source "$here/common.sh"

build=$(realpath "$1")
output=$(realpath -m "$2")
prefix=$(sed -n 's/^CMAKE_PREFIX_PATH:[A-Z]*=//p' "$build/CMakeCache.txt")
name=outrigger-$("$build/bin/outrigger-cli" --version | cut -d ' ' -f 2)-linux-$(uname -m)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/$name
notices=$root/share/doc/outrigger/third-party

# Every desktop has these, and they must match its C library, and for a Debian build also its drivers and fonts.
from_the_system='c|m|dl|rt|pthread|resolv|util|dbus-1|X11|X11-xcb|xcb'
plugins=(iconengines/libqsvgicon.so imageformats/libq{gif,jpeg,svg}.so platforms/libq{xcb,offscreen}.so
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so sqldrivers/libqsqlite.so)
if [[ -d $prefix/conda-meta ]]; then
    qmake=$prefix/bin/qmake6
    plugins+=(platforms/libqwayland-generic.so wayland-decoration-client/libbradient.so wayland-shell-integration/libxdg-shell.so)
else
    qmake=qmake6
    from_the_system+='|stdc\+\+|gcc_s|E?GL|GLX|GLdispatch|OpenGL|fontconfig|freetype|expat|z'
fi

# Keeps the notice of the package that a file comes from.
keep_notice() {
    local file package record
    file=$(realpath "$1")
    if [[ $file == "$prefix"/* ]]; then
        record=$(grep -lF "\"${file#"$prefix"/}\"" "$prefix"/conda-meta/*.json | head -n 1)
        python3 "$here/conda_notice.py" "$record" "$notices"
    else
        package=$(dpkg-query --search "$file" "${file#/usr}" 2>/dev/null | cut -d : -f 1 || true)
        cp -L "/usr/share/doc/$package/copyright" "$notices/$package"
    fi
}

# bundle FILE TARGET
bundle() {
    install -D -m 644 "$1" "$root/$2"
    keep_notice "$1"
    # conda's libraries look for fonts and keyboard layouts in their own prefix, and are pointed at the system's.
    # shellcheck disable=SC2016 # The text is Perl.
    [[ $qmake == qmake6 ]] || PREFIX=$prefix perl -0777 -pi -e '
        s{(\Q$ENV{PREFIX}\E[^\0]*)}{
            my ($text, $size) = ($1, length $1);
            $text =~ s{\Q$ENV{PREFIX}\E(?=/(etc|var))}{}g;
            $text =~ s{\Q$ENV{PREFIX}\E}{/usr}g;
            pack "a$size", $text
        }gex if index($_, $ENV{PREFIX}) >= 0' "$root/$2"
}

# bundle_needs ORIGINAL COPY: bundles what a program or library needs, and has its copy look there.
bundle_needs() {
    local name path
    local -A paths=()
    while read -r name _ path _; do
        paths[$name]=$path
    done < <(ldd "$1")
    for name in $(patchelf --print-needed "$1"); do
        [[ $name =~ ^(ld-linux.*|lib($from_the_system)\.so.*)$ || -e $root/lib/$name ]] && continue
        bundle "${paths[$name]}" "lib/$name"
        bundle_needs "${paths[$name]}" "$root/lib/$name"
    done
    patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to="${2%/*}" "$root/lib")" "$2"
}

install_packages patchelf python3 qt6-translations-l10n
quietly "$work/install.log" cmake --install "$build" --strip --prefix "$root"
mkdir -p "$root/lib" "$notices" "$output"
for file in "${plugins[@]}"; do
    original=$("$qmake" -query QT_INSTALL_PLUGINS)/$file
    bundle "$original" "plugins/$file"
    bundle_needs "$original" "$root/plugins/$file"
done
for file in qtbase_{de,zh_CN}.qm; do
    bundle "$("$qmake" -query QT_INSTALL_TRANSLATIONS)/$file" "translations/$file"
done
for file in outrigger outrigger-cli; do
    bundle_needs "$build/bin/$file" "$root/bin/$file"
done
cp -rL /usr/share/common-licenses "$notices/"
cp "$here/../LICENSE" "$here/desktop/add-to-desktop.sh" "$root"
printf '[Paths]\nPrefix=..\nPlugins=plugins\nTranslations=translations\n' >"$root/bin/qt.conf"
tar -czf "$output/$name.tar.gz" --owner=0 --group=0 -C "$work" "$name"
echo "$output/$name.tar.gz"
