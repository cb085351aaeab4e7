#!/usr/bin/env bash
# Cross-builds the libraries for Windows from Debian 13's sources, once. It runs inside Debian 13, whose MinGW has the
# headers that Qt's accessibility needs.
set -euo pipefail
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
# shellcheck source=packaging/common.sh
source "$here/../common.sh"

prefix=$cache_dir/windows/prefix
sources=$cache_dir/windows/sources
notices=$prefix/share/outrigger-notices
mingw=x86_64-w64-mingw32

# fetch PACKAGE: enters its source, with Debian's patches, and keeps its notice.
fetch() {
    if [[ ! -e unpacked ]]; then
        quietly fetch.log private_apt deb-src trixie source "$1"
        mv "$(dirname "$(dirname ./*/debian/copyright)")" unpacked
    fi
    cd unpacked
    cp debian/copyright "$notices/$1"
}

cross_install() {
    quietly ../configure.log cmake -B ../build -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        "-DCMAKE_INSTALL_PREFIX=$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_TESTING=OFF "$@"
    quietly ../build.log cmake --build ../build --parallel "$(nproc)" --target install
}

install_qt_module() {
    cross_install -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF -DFEATURE_optimize_size=ON "$@"
}

# describe_library NAME VERSION LIBRARIES
describe_library() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: $2" "Cflags: -I$prefix/include" "Libs: -L$prefix/lib $3" \
        >"$prefix/lib/pkgconfig/$1.pc"
}

provide_sqlite() {
    fetch sqlite3
    quietly ../build.log sh -c './configure --disable-tcl && make sqlite3.c'
    "$mingw-gcc-posix" -O1 -DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_OMIT_LOAD_EXTENSION -c sqlite3.c
    "$mingw-ar" rcs "$prefix/lib/libsqlite3.a" sqlite3.o
    cp sqlite3.h "$prefix/include/"
}

provide_qtbase() {
    fetch qt6-base
    # Without Direct2D, Qt 6.8 keeps a member whose class it never defines.
    sed -i 's|^    class QCustomFontFileLoader;$|class QCustomFontFileLoader {};|' src/gui/text/windows/qwindowsfontdatabasebase_p.h
    local unused=(androiddeployqt concurrent dbus direct2d directwrite3 dtls gssapi libinput openssl pdf pkg_config
        printsupport schannel sql_odbc ssl tabletevent tuiotouch vulkan xml)
    unused=("${unused[@]/#/-DFEATURE_}")
    install_qt_module -DINPUT_opengl=no -DFEATURE_system_sqlite=ON "${unused[@]/%/=OFF}"
}

provide_qtsvg() {
    fetch qt6-svg
    install_qt_module
}

provide_openssl() {
    fetch openssl
    quietly ../configure.log perl Configure mingw64 "--cross-compile-prefix=$mingw-" "--prefix=$prefix" --libdir=lib -O1 \
        no-{apps,async,autoload-config,cmp,cms,comp,ct,docs,dso,dtls,legacy,module,ocsp,quic,shared,srp,tests,ts}
    quietly ../build.log make -j "$(nproc)" install_dev
}

provide_libssh2() {
    fetch libssh2
    cat "$here"/../libssh2/*.patch | quietly ../patch.log patch -p1 --fuzz=0
    cross_install -DCRYPTO_BACKEND=OpenSSL -DBUILD_EXAMPLES=OFF -DBUILD_SHARED_LIBS=OFF -DENABLE_ZLIB_COMPRESSION=OFF
    describe_library libssh2 1.11.1 "-lssh2 -lcrypto -lcrypt32 -lbcrypt -lws2_32"
}

provide_libarchive() {
    fetch libarchive
    local unused=(BZip2 CAT CNG CPIO EXPAT ICONV LIBB2 LIBXML2 LZ4 LZMA OPENSSL PCRE2POSIX PCREPOSIX TAR TEST UNZIP WERROR
        ZLIB ZSTD)
    unused=("${unused[@]/#/-DENABLE_}")
    cross_install -DBUILD_SHARED_LIBS=ON "${unused[@]/%/=OFF}"
}

provide_libvterm() {
    fetch libvterm
    quietly ../build.log "$mingw-gcc-posix" -O2 -Iinclude -c src/*.c
    "$mingw-ar" rcs "$prefix/lib/libvterm.a" ./*.o
    cp include/*.h "$prefix/include/"
    describe_library vterm 0.3 -lvterm
}

provide_qcoro() {
    fetch qcoro
    cross_install -DUSE_QT_VERSION=6 -DBUILD_SHARED_LIBS=OFF -DQCORO_BUILD_{EXAMPLES,TESTING}=OFF \
        -DQCORO_WITH_{QML,QTDBUS,QTNETWORK,QTQUICK,QTTEST,QTWEBSOCKETS}=OFF
}

provide_qtkeychain() {
    fetch qtkeychain
    # It takes every compiler for Windows to be Microsoft's.
    sed -i 's|/utf-8||' qtkeychain/CMakeLists.txt
    cross_install -DBUILD_WITH_QT6=ON -DBUILD_TRANSLATIONS=OFF
}

provide_highlighting() {
    fetch kf6-syntax-highlighting
    # Debian's rcc would compress with zstd, which this Qt lacks.
    sed -i 's|Qt6::rcc --name|Qt6::rcc --no-zstd --name|' data/CMakeLists.txt
    cross_install -DECM_DIR=/usr/share/ECM/cmake -DNATIVE_PREFIX=/usr -DQRC_SYNTAX=ON -DKF_SKIP_PO_PROCESSING=ON \
        -DCMAKE_DISABLE_FIND_PACKAGE_{Qt6Quick,Qt6PrintSupport,XercesC}=ON -DCMAKE_UNITY_BUILD=ON
}

provide_headers() {
    cp -r /usr/include/{dtl,toml++} "$prefix/include/"
    cp /usr/share/doc/libdtl-dev/copyright "$notices/dtl"
    cp /usr/share/doc/libtomlplusplus-dev/copyright "$notices/tomlplusplus"
    describe_library tomlplusplus 3.4 ''
}

install_packages ccache cmake debian-archive-keyring dpkg-dev extra-cmake-modules g++ g++-mingw-w64-x86-64-posix libdtl-dev \
    libtomlplusplus-dev libz-mingw-w64-dev make ninja-build perl pkgconf qt6-base-dev qt6-l10n-tools qt6-tools-dev tcl
mkdir -p "$notices" "$prefix"/{include,lib/pkgconfig}
for name in sqlite qtbase qtsvg openssl libssh2 libarchive libvterm qcoro qtkeychain highlighting headers; do
    [[ ! -e $prefix/.have-$name ]] || continue
    say "Building $name for Windows"
    mkdir -p "$sources/$name"
    (
        cd "$sources/$name"
        "provide_$name"
    )
    rm -rf "${sources:?}/$name"
    touch "$prefix/.have-$name"
done
