# shellcheck shell=bash disable=SC2154
apply() {
    [[ -z $requirements || -r $requirements ]] || { echo "$requirements cannot be read." && false; }
    mkdir -p -- "${environment%/*}"
    mkdir -- "$environment"
    touch "$chore/made"
    ln -sfn -- "$environment" "$chore/growing"
    load_modules
    export PYTHONNOUSERSITE=1 PIP_NO_CACHE_DIR=1
    "make_$kind"

    [[ -z $pytorch_index ]] || python -m pip install --index-url "$pytorch_index" torch torchvision
    [[ -z $requirements ]] || python -m pip install --requirement "$requirements"
    printf %s "$description" >"$environment/outrigger.json"
    printf '%s\0' "$environment" >>"$chore/../../environments"
    [[ -z $kernel_name ]] || register_kernel
}

make_venv() {
    inside python3 -m venv --without-pip "${venv_options[@]}" "$environment"
    wrapped=$(python3 -c 'import os, sys; os.getenv("SINGULARITY_CONTAINER") and print(sys.executable)' || true)
    if [[ -z $image && -n $wrapped ]]; then
        write_launcher "$environment" "$(command -v python3)" "$wrapped"
        link_other_names "$environment"
    fi
    # Debian's and Ubuntu's Python may lack ensurepip. Then the venv uses the pip of that Python.
    if python -m ensurepip --version &>/dev/null; then python -m ensurepip --default-pip; else python -m pip --version; fi
    activate=$(<"$environment/bin/activate")
    printf '%s\n' "$activate_first" "$activate" "export PYTHONNOUSERSITE=1" >"$environment/bin/activate"
}

make_conda() {
    conda=${CONDA_EXE:-$(type -P mamba conda micromamba | head -n 1 || true)}
    [[ -n $conda ]] || { echo "There is no conda here. Choose the module that provides it." && false; }
    rmdir -- "$environment"
    # The downloads stay out of the home folder.
    CONDA_PKGS_DIRS=${CONDA_PKGS_DIRS:-${environment%/*}/.conda-packages} \
        "$conda" create --yes --quiet --prefix "$environment" --override-channels --channel "$channel" "python=$version" pip
    mkdir -p "$environment/etc/conda/activate.d"
    echo "export PYTHONNOUSERSITE=1" >"$environment/etc/conda/activate.d/outrigger.sh"
}

undo() {
    [[ -z $kernel_name ]] || restore
    [[ ! -e $chore/made ]] || rm -rf -- "$environment"
}
