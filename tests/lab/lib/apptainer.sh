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

# A sandbox image with this machine's Python, no pip, and a stand-in for PyTorch. Sets $pytorch_image.
prepare_pytorch_image() {
    local python library recipe
    python=$(realpath /usr/bin/python3)
    library=/usr/lib/${python##*/}
    recipe=$(cat "$python" "${BASH_SOURCE[0]}" | cksum)
    pytorch_image=$cache_dir/lab/pytorch-${recipe%% *}
    [[ -z $apptainer || -e $pytorch_image/ready ]] && return
    {
        flock 9
        [[ -e $pytorch_image/ready ]] && return
        rm -rf "$pytorch_image"
        local torch=$pytorch_image/usr/local/lib/${python##*/}/dist-packages/torch programs
        mkdir -p "$pytorch_image"/{.singularity.d,bin,etc,dev,proc,sys,tmp,var/tmp} "$torch"
        touch "$pytorch_image"/etc/{passwd,group}
        programs=(/usr/bin/{dash,bash} "$python" "$library"/lib-dynload/*.so)
        { printf '%s\n' "${programs[@]}" && ldd "${programs[@]}" | grep -o '/[^ :]*'; } | sort -u |
            xargs cp -L --parents -t "$pytorch_image"
        tar -C / -ch --exclude={test,ensurepip,'config-*',sitecustomize.py,EXTERNALLY-MANAGED} "${library#/}" |
            tar -C "$pytorch_image" -x
        ln -s ../usr/bin/dash "$pytorch_image/bin/sh"
        ln -s ../usr/bin/bash "$pytorch_image/bin/bash"
        ln -s "${python##*/}" "$pytorch_image/usr/bin/python3"
        echo 'from .version import __version__' >"$torch/__init__.py"
        printf '%s\n' "__version__ = '2.2.0'" 'cuda = None' "hip = '5.7.3'" >"$torch/version.py"
        touch "$pytorch_image/ready"
    } 9>"$cache_dir/lab/pytorch.lock" >&2
}

# As on Setonix, the module's python3 is a script that starts the container's.
configure_wrapper_module() {
    mkdir -p "$base/wrappers" "$base/modulefiles/pytorch-container"
    render python-wrapper.in >"$base/wrappers/python3"
    chmod +x "$base/wrappers/python3"
    ln -s python3 "$base/wrappers/python"
    render pytorch-container.lua.in >"$base/modulefiles/pytorch-container/2.2.0.lua"
}

# configure_apptainer CLUSTER
configure_apptainer() {
    [[ -n $apptainer ]] || return 0
    local base=$dir/$1
    mkdir -p "$base/bin"
    render apptainer.in >"$base/bin/apptainer"
    chmod +x "$base/bin/apptainer"
    echo "export PATH=\$PATH:$base/bin" >>"$base/environment.sh"
    [[ $1 != amd ]] || configure_wrapper_module
}
