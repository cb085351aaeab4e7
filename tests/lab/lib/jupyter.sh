# shellcheck shell=bash disable=SC2154 # The variables are the lab script's.
# Real Jupyter from conda-forge: JupyterLab 4 on every login's PATH, and classic Notebook 6 and TensorBoard as modules.

# install_jupyter NAME MODULES PACKAGE...: an environment of its own, since Notebook 6 needs older libraries.
install_jupyter() {
    local environment=$jupyter/$1 log=$jupyter/$1.log
    quietly "$log" env HOME="$jupyter" micromamba create --yes --no-pyc --root-prefix "$cache_dir/lab/conda" \
        --prefix "$environment" --override-channels --channel conda-forge python=3.11 "${@:3}"
    # Compiles only what a server and a kernel load, which is a small part. The lab's user cannot write here.
    quietly "$log" env -u PYTHONDONTWRITEBYTECODE "$environment/bin/python" -c \
        "import $2"
}

# Sets $jupyter, to nothing if it cannot be had.
prepare_jupyter() {
    jupyter=$cache_dir/lab/jupyter-2
    [[ -e $jupyter/ready ]] && return
    if ! command -v micromamba >/dev/null; then
        say "The lab has no Jupyter: it comes from conda-forge, and micromamba is not installed."
        jupyter=
        return
    fi
    {
        flock 9
        [[ -e $jupyter/ready ]] && return
        say "Installing JupyterLab, classic Notebook and TensorBoard into $jupyter"
        rm -rf "$jupyter"
        mkdir -p "$jupyter/bin"
        install_jupyter lab jupyterlab.labapp,ipykernel.kernelapp,nbconvert jupyterlab=4
        install_jupyter classic notebook.notebookapp,ipykernel.kernelapp,nbconvert notebook=6
        # TensorBoard needs pkg_resources, which later releases of setuptools lack.
        install_jupyter board tensorboard.default,tensorboard.program tensorboard=2 'setuptools<81'
        ln -s "$jupyter"/lab/bin/jupyter{,-lab} "$jupyter/bin"
        touch "$jupyter/ready"
    } 9>"$cache_dir/lab/jupyter.lock" >&2
}

# configure_jupyter CLUSTER
configure_jupyter() {
    [[ -n $jupyter ]] || return 0
    local base=$dir/$1
    echo "export PATH=\$PATH:$jupyter/bin" >>"$base/environment.sh"
    mkdir -p "$base"/modulefiles/{notebook,tensorboard} "$base/home/.jupyter"
    render notebook.lua.in >"$base/modulefiles/notebook/6.lua"
    echo "prepend_path(\"PATH\", \"$jupyter/board/bin\")" >"$base/modulefiles/tensorboard/2.lua"
    # It keeps JupyterLab from looking for news, updates and extensions on the internet.
    cp "$lab_source/templates/jupyter_server_config.json" "$base/home/.jupyter"
}
