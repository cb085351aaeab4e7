# shellcheck shell=bash disable=SC2154
# Builds a project's environment from $recipe in $snapshot. It follows environment.sh, and replaces its apply.

apply() {
    # The folder is named after the recipe, so one without its description is an earlier build that broke off.
    [[ ! -f $environment/outrigger.json || ! -f $environment/bin/activate ]] || return 0
    remove_tree "$environment"
    make_folders "${environment%/*}"
    touch "$change/made"
    ln -sfn -- "$environment" "$change/growing"
    load_modules
    export PYTHONNOUSERSITE=1 PIP_NO_CACHE_DIR=1 PIP_USER=0
    # Installing the project itself writes into its folder, and a snapshot must never change.
    mkdir -p -- "$downloads"
    cp -R -- "$snapshot" "$downloads/source"
    chmod -R u+w -- "$downloads/source"
    cd -- "$downloads/source" || return
    case $recipe in
    uv.lock) build_with_uv ;;
    *.txt)
        make_venv
        python -m pip install --requirement "$recipe"
        ;;
    *) build_with_conda ;;
    esac
    printf %s "$description" >"$environment/outrigger.json"
    list_as_made "$environment"
}

build_with_uv() {
    local uv
    if ! uv=$(inside sh -c 'command -v uv'); then
        inside python3 -m pip install --target "$downloads/uv" uv || stop "There is no uv here, and pip could not fetch it. Load the module that provides it in the script."
        uv=$downloads/uv/bin/uv
    fi
    UV_PROJECT_ENVIRONMENT=$environment UV_CACHE_DIR=$downloads/cache UV_LINK_MODE=copy inside "$uv" sync --frozen
}

build_with_conda() {
    conda=${CONDA_EXE:-$(type -P mamba conda micromamba | head -n 1 || true)}
    [[ -n $conda ]] || stop "There is no conda here. Load the module that provides it in the script."
    CONDA_PKGS_DIRS=${CONDA_PKGS_DIRS:-$downloads/packages} CONDA_ALLOW_SOFTLINKS=false CONDA_ALWAYS_SOFTLINK=false \
        CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$conda" env create --quiet --prefix "$environment" --file "$recipe"
    # With this, a job activates it as it would a venv, and needs no conda.
    # shellcheck disable=SC2016
    [[ -e $environment/bin/activate ]] || printf '%s\n' "$(printf 'export CONDA_PREFIX=%q' "$environment")" \
        'export PATH=$CONDA_PREFIX/bin:$PATH PYTHONNOUSERSITE=1' \
        'for hook in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do [ ! -f "$hook" ] || . "$hook"; done' >"$environment/bin/activate"
}
