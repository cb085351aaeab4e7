#!/usr/bin/env bash
# test.sh [CTEST ARG...]: runs the tests that need neither a lab nor a Unix under Wine. It runs inside Debian 13.
set -euo pipefail
# shellcheck source=packaging/windows/build.sh
source packaging/windows/build.sh

install_packages wine wine64
build_for_windows tests_no_lab
export WINEPREFIX=$cache_dir/windows/wine WINEDEBUG=-all
# Wine passes on Qt's variables only under this prefix. Without a console, Qt would send the results to the debugger.
export WINEQT_QPA_PLATFORM=offscreen WINEQT_ASSUME_STDERR_HAS_CONSOLE=1
WINEPATH=$(IFS=';' && echo "${library_folders[*]}")
export WINEPATH
trap 'wineserver --kill' EXIT
quietly "$build/wine.log" wineboot --init
ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
