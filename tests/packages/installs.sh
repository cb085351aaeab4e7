#!/usr/bin/env bash
# installs.sh BUILD_FOLDER: installs each package outside the checkout, and runs a lab job with it.
# shellcheck disable=SC2016 # Other shells expand what is in single quotes.
set -euo pipefail
source=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
build=$1
work=$(mktemp -d)
lab=$(mktemp -d /tmp/outrigger-lab.XXXXXX)
started=()
trap 'kill "${started[@]}" 2>/dev/null; "$source/tests/lab/lab" down --dir "$lab"; rm -rf "$work"' EXIT
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND" >&2' ERR
set -E
cd "$work"

eventually() {
    local deadline=$((SECONDS + 90))
    until "$@"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.2
    done
}

has_window() { xdotool search --onlyvisible --pid "$1" >/dev/null; }
has_draft() { grep -qa "$2" "$1/outrigger.sqlite"; }

# works NAME PREFIX [WRAPPER...]: the command line runs a job, and the window opens a script that a second start hands it.
works() {
    local name=$1 programs=$2/bin options=(--ssh-config "$config" --data-dir "$work/data-$1") id
    shift 2
    printf '#!/bin/bash\necho "run by %s"\n' "$name" >"$name.sbatch"
    "$@" "$programs/outrigger-cli" "${options[@]}" clusters --add lab-nvidia >/dev/null
    id=$("$@" "$programs/outrigger-cli" "${options[@]}" submit lab-nvidia "$name.sbatch")
    [[ $("$@" "$programs/outrigger-cli" "${options[@]}" log lab-nvidia "$id" --follow) == "run by $name" ]]
    [[ $(LANGUAGE=de LC_ALL=C.UTF-8 "$@" "$programs/outrigger-cli" --help) == *Befehle:* ]]

    "$@" "$programs/outrigger" "${options[@]}" &
    started+=($!)
    eventually has_window $!
    echo "# opened in $name" >"$name.slurm"
    timeout 30 "$@" "$programs/outrigger" "${options[@]}" "$name.slurm"
    eventually has_draft "$work/data-$name" "opened in $name"
    kill "${started[-1]}"
    echo "ok      $name"
}

check_deb() {
    lintian --fail-on error dist/*.deb
    apt-get install --simulate --no-install-recommends ./dist/*.deb >/dev/null
    mkdir -p root/var/lib/dpkg
    PATH=$PATH:/usr/sbin:/sbin dpkg --root="$work/root" --log=/dev/null --force-depends,not-root --install dist/*.deb &>/dev/null
    desktop-file-validate root/usr/share/applications/outrigger.desktop
    appstreamcli validate --no-net root/usr/share/metainfo/*.xml
    zgrep -q 'max\\-queued' root/usr/share/man/man1/outrigger-cli.1.gz
    test -s root/usr/share/doc/outrigger/third-party/libssh2
    works deb "$work/root/usr"
}

check_plain_install() {
    cmake --install "$build" --prefix "$work/plain" >/dev/null
    diff <(cd plain && find . -type f | sort) <(cd root/usr && find . -type f ! -name changelog.gz ! -path '*/lintian/*' | sed 's/\.gz$//' | sort)
    echo "ok      cmake --install gives the same files"
}

# completes WORD...: prints what bash offers for the last word.
completes() {
    PATH=$work/plain/bin:$PATH bash -c 'source plain/share/bash-completion/completions/outrigger-cli
        COMP_WORDS=(outrigger-cli "$@") COMP_CWORD=$#
        _outrigger_cli outrigger-cli "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        echo "${COMPREPLY[*]}"' - "$@"
}

check_completion() {
    [[ $(completes d) == "diagnose doctor" ]]
    [[ $(completes check --dr) == --dry-run ]]
    [[ $(completes --data-dir "$work/data-deb" jobs la) == lab-nvidia ]]
    echo "ok      completion"
}

check_archive() {
    local moved="$work/moved to here" plugins
    tar -xf dist/*.tar.gz
    mv outrigger-*-linux-* "$moved"
    export HOME=$work/home XDG_DATA_HOME=$work/home/.local/share
    "$moved/add-to-desktop.sh"
    echo '#!/bin/bash' | tee a.sbatch >a.slurm
    [[ $(gio info -a standard::content-type a.sbatch a.slurm | grep -c text/x-slurm-script) == 2 ]]
    [[ $(gio mime text/x-slurm-script) == *outrigger.desktop* ]]

    # In a namespace where the system's Qt, and all else that has to be bundled for it, is hidden.
    plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
    local namespace=(unshare --mount)
    ((EUID == 0)) || namespace+=(--map-root-user)
    local without_qt=("${namespace[@]}" sh -c 'mount -t tmpfs none "$0" &&
        for file in "$0"/../../lib[Qq]t6*.so.*.* "$0"/../../libicu*.so.*.* "$0"/../../libvterm.so.*.*; do
            mount --bind /dev/null "$file" || exit
        done && exec "$@"' "$plugins")
    "${without_qt[@]}" true
    ! "${without_qt[@]}" plain/bin/outrigger-cli --version 2>/dev/null || false
    works archive "$HOME/.local" "${without_qt[@]}"
    "$moved/add-to-desktop.sh" --remove
    [[ -z $(find "$HOME" -type l) ]]
}

"$source/packaging/deb.sh" "$build" dist >/dev/null
"$source/packaging/archive.sh" "$build" dist >/dev/null
config=$("$source/tests/lab/lab" up --dir "$lab" --owner $$ --only nvidia)
Xvfb -displayfd 3 -noreset 3>display 2>/dev/null &
started+=($!)
eventually test -s display
mkdir -m 700 runtime
DISPLAY=:$(<display)
export DISPLAY QT_QPA_PLATFORM=xcb XDG_RUNTIME_DIR=$work/runtime DBUS_SESSION_BUS_ADDRESS=disabled:
check_deb
check_plain_install
check_completion
check_archive
