find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Core DBus LinguistTools Network Sql Svg Test Widgets)
find_package(QCoro6 REQUIRED COMPONENTS Core Coro)
find_package(Qt6Keychain REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto SSL)

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    set(OUTRIGGER_HIGHLIGHTING KF6::SyntaxHighlighting)
else()
    # Version 5.116, built for Qt 6.
    find_package(KF5SyntaxHighlighting 5.116 REQUIRED)
    set(OUTRIGGER_HIGHLIGHTING KF5::SyntaxHighlighting)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(libssh2 REQUIRED IMPORTED_TARGET libssh2>=1.11.1)
pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus>=3)
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)
