#!/usr/bin/env bash
# On a Mac with Homebrew: builds, runs the tests that need no lab, and makes a disk image in dist/.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
work=$PWD/build/macos-package
prefix=$work/prefix

brew install cmake extra-cmake-modules libarchive libssh2 libvterm ninja openssl@3 pkgconf qcoro6 qt qtkeychain tomlplusplus
export CMAKE_GENERATOR=Ninja CMAKE_BUILD_TYPE=Release
PKG_CONFIG_PATH=$(brew --prefix libarchive)/lib/pkgconfig
export PKG_CONFIG_PATH

# Homebrew has neither of these two.
if [[ ! -e $prefix/ready ]]; then
    rm -rf "$work"
    git clone --depth 1 --branch v1.21 https://github.com/cubicdaiya/dtl.git "$work/dtl"
    git clone --depth 1 --branch v6.13.0 https://invent.kde.org/frameworks/syntax-highlighting.git "$work/highlighting"
    cmake -S "$work/highlighting" -B "$work/highlighting/build" "-DCMAKE_INSTALL_PREFIX=$prefix" -DBUILD_SHARED_LIBS=OFF \
        -DBUILD_TESTING=OFF -DQRC_SYNTAX=ON -DKF_SKIP_PO_PROCESSING=ON -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Quick=ON
    cmake --build "$work/highlighting/build" --target install
    cp -R "$work/dtl/dtl" "$prefix/include/"
    touch "$prefix/ready"
fi

cmake -B "$work/build" -DCMAKE_UNITY_BUILD=ON "-DCMAKE_PREFIX_PATH=$prefix" "-DCMAKE_CXX_FLAGS=-isystem $prefix/include"
cmake --build "$work/build" --target installable tests_no_lab
ctest --test-dir "$work/build" --output-on-failure --no-tests=error

rm -rf "$work/image"
cmake --install "$work/build" --prefix "$work/image"
app=$work/image/Outrigger.app
notices=$app/Contents/Resources/doc/third-party
mkdir -p "$notices" dist
cp LICENSE "$app/Contents/Resources/"
cp "$work/dtl/COPYING" "$notices/dtl"
cp -R "$work/highlighting/LICENSES" "$notices/ksyntaxhighlighting"
libraries=(libarchive libssh2 libvterm qcoro6 qt qtkeychain tomlplusplus)
for formula in "${libraries[@]}" $(brew deps --union "${libraries[@]}"); do
    mkdir -p "$notices/$formula"
    brew info "$formula" | grep -E '^(License|https?):' >"$notices/$formula/ABOUT"
    find "$(brew --prefix "$formula")/" -maxdepth 1 \( -iname 'licen[cs]e*' -o -iname 'copying*' \) -exec cp -R {} "$notices/$formula/" \;
done
"$(brew --prefix qt)/bin/macdeployqt" "$app" "-executable=$app/Contents/MacOS/outrigger-cli" -codesign=-
ln -s /Applications "$work/image/"
version=$("$app/Contents/MacOS/outrigger-cli" --version | cut -d ' ' -f 2)
hdiutil create -ov -volname Outrigger -srcfolder "$work/image" "dist/outrigger-$version-macos-$(uname -m).dmg"
