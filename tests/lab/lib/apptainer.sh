# shellcheck shell=bash disable=SC2154 # The variables are the lab script's.
# Real Apptainer from conda-forge, on every login's PATH.

# Sets $apptainer, to nothing if it cannot be had.
prepare_apptainer() {
    apptainer=$cache_dir/lab/apptainer-1
    [[ -e $apptainer/ready ]] && return
    if ! command -v micromamba >/dev/null; then
        say "The lab has no Apptainer: it comes from conda-forge, and micromamba is not installed."
        apptainer=
        return
    fi
    {
        flock 9
        [[ -e $apptainer/ready ]] && return
        say "Installing Apptainer into $apptainer"
        rm -rf "$apptainer"
        mkdir -p "$apptainer"
        quietly "$apptainer/log" env HOME="$apptainer" micromamba create --yes --root-prefix "$cache_dir/lab/conda" \
            --prefix "$apptainer/programs" --override-channels --channel conda-forge apptainer=1.4
        touch "$apptainer/ready"
    } 9>"$cache_dir/lab/apptainer.lock" >&2
}

# configure_apptainer CLUSTER
configure_apptainer() {
    [[ -n $apptainer ]] || return 0
    local base=$dir/$1
    mkdir -p "$base/bin"
    render apptainer.in >"$base/bin/apptainer"
    chmod +x "$base/bin/apptainer"
    echo "export PATH=\$PATH:$base/bin" >>"$base/environment.sh"
}
