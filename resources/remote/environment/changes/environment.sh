# shellcheck shell=bash disable=SC2154
downloads=${environment%/*}/.outrigger-downloads-${change##*/}

apply() {
    [[ -z $requirements || -r $requirements ]] || stop "$requirements cannot be read."
    [[ -z $kernel_name ]] || require_free_kernel_name
    [[ ! -e $environment && ! -L $environment ]] ||
        stop "$environment exists already. Choose another folder, or undo the change that made it."
    make_folders "${environment%/*}"
    mkdir -- "$environment"
    touch "$change/made"
    ln -sfn -- "$environment" "$change/growing"
    load_modules
    export PYTHONNOUSERSITE=1 PIP_NO_CACHE_DIR=1 PIP_USER=0
    "make_$kind"

    [[ -z $pytorch_index ]] || python -m pip install --index-url "$pytorch_index" torch torchvision
    [[ -z $requirements ]] || python -m pip install --requirement "$requirements"
    ((${#packages[@]} == 0)) || python -m pip install -- "${packages[@]}"
    printf %s "$description" >"$environment/outrigger.json"
    list_as_made "$environment"
    if [[ -n $kernel_name ]]; then
        has_ipykernel || python -m pip install ipykernel
        register_kernel
    fi
}

make_venv() {
    inside python3 -m venv --without-pip "${venv_options[@]}" "$environment"
    wrapped=$(python3 -c 'import os, sys; os.getenv("SINGULARITY_CONTAINER") and print(sys.executable)' || true)
    if [[ -z $image && -n $wrapped ]]; then
        write_launcher "$environment" "$(command -v python3)" "$wrapped"
        link_other_names "$environment"
    fi
    # Debian's and Ubuntu's Python may lack ensurepip. Then the venv uses the pip of that Python.
    if python -m ensurepip --version &>/dev/null; then
        python -m ensurepip --default-pip
    elif ! python -m pip --version 2>/dev/null; then
        if [[ -n $pytorch_index$requirements$kernel_name${packages[*]} ]]; then
            download_pip
        else
            echo "This Python has no pip. The doctor can install one into the environment."
        fi
    fi
    activate=$(<"$environment/bin/activate")
    printf '%s\n' "$activate_first" "$activate" "export PYTHONNOUSERSITE=1" >"$environment/bin/activate"
}

make_conda() {
    conda=${CONDA_EXE:-$(type -P mamba conda micromamba | head -n 1 || true)}
    [[ -n $conda ]] || stop "There is no conda here. Choose the module that provides it."
    rmdir -- "$environment"
    # The downloads stay out of the home folder.
    CONDA_PKGS_DIRS=${CONDA_PKGS_DIRS:-$downloads} CONDA_ALLOW_SOFTLINKS=false CONDA_ALWAYS_SOFTLINK=false \
        "$conda" create --yes --quiet --prefix "$environment" --override-channels --channel "$channel" "python=$version" pip
    mkdir -p "$environment/etc/conda/activate.d"
    echo "export PYTHONNOUSERSITE=1" >"$environment/etc/conda/activate.d/outrigger.sh"
}

note_result() {
    remove_tree "$downloads"
    note_kept
    if [[ -e $change/made && -d $environment ]]; then note environment "$environment"; fi
}

undo() {
    check_kept
    if [[ -e $change/made ]]; then
        require_as_noted environment "$environment" "Delete the environment yourself if you no longer need it."
        remove_tree "$environment"
    fi
    restore_kept
    remove_tree "$downloads"
    remove_made_folders
}
