# shellcheck shell=bash
# Shared by the scripts that fetch things: the cache folder, system packages, and a private apt state.

# Root's cache must be readable by the unprivileged user that the lab drops to.
if [[ -n ${OUTRIGGER_CACHE:-} ]]; then
    cache_dir=$OUTRIGGER_CACHE
elif ((EUID == 0)); then
    cache_dir=/var/cache/outrigger-dev
else
    cache_dir=${XDG_CACHE_HOME:-$HOME/.cache}/outrigger-dev
fi

say() { printf '== %s\n' "$*" >&2; }

die() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

# quietly LOG COMMAND...: shows the command's output only if it fails.
quietly() {
    local log=$1
    shift
    "$@" >"$log" 2>&1 && return
    tail -n 40 "$log" >&2
    die "failed: $* (full output in $log)"
}

# install_packages NAME...: installs those of the Debian packages that are missing.
install_packages() {
    local missing=() name sudo=()
    command -v dpkg-query >/dev/null ||
        die "./dev installs Debian packages. On other systems, build with plain cmake: see docs/development.md."
    local installed
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for name in "$@"; do
        grep -qxF "installed $name" <<<"$installed" || missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || sudo=(sudo)
    say "Installing ${missing[*]}"
    mkdir -p "$cache_dir"
    # One unreachable third-party source must not stop the install.
    "${sudo[@]}" apt-get update >"$cache_dir/apt-update.log" 2>&1 || true
    quietly "$cache_dir/apt-install.log" "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -oDPkg::Lock::Timeout=600 install -y --no-install-recommends "${missing[@]}"
}

debian_mirror() {
    # shellcheck disable=SC2016 # apt expands the field itself
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

# private_apt deb|deb-src SUITE ARGS...: apt-get on a state of its own, in which nothing is installed.
# The system's apt state stays untouched. Downloads land in "$cache_dir/apt/TYPE-SUITE/cache/archives".
private_apt() {
    local type=$1 suite=$2
    shift 2
    local state=$cache_dir/apt/$type-$suite
    local options=(
        "-oDir::Etc::SourceList=$state/sources.list" "-oDir::Etc::SourceParts=$state/empty"
        "-oDir::State::Lists=$state/lists" "-oDir::State::status=$state/status"
        "-oDir::State::extended_states=$state/extended_states" "-oDir::Cache=$state/cache"
        -oDebug::NoLocking=1 "-oAPT::Sandbox::User=$(id -un)"
    )
    if [[ -z $(find "$state/updated" -mmin -600 2>/dev/null) ]]; then
        local mirror
        mirror=$(debian_mirror)
        [[ -n $mirror ]] || die "apt knows no Debian mirror. Run 'apt-get update' and try again."
        mkdir -p "$state"/{empty,lists/partial,cache/archives/partial}
        : >"$state/status"
        echo "$type [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" \
            >"$state/sources.list"
        quietly "$state/update.log" apt-get "${options[@]}" update
        touch "$state/updated"
    fi
    apt-get "${options[@]}" "$@"
}
