# shellcheck shell=bash disable=SC2154
work=$work_folder/.outrigger-build-${change##*/}
partial=${image_file%/*}/.outrigger-${change##*/}.part

apply() {
    ! exists "$image_file" || stop "$image_file exists already."
    load_modules
    make_folders "${image_file%/*}"
    (umask 077 && make_folders "$work_folder" && mkdir -- "$work" "$work/tmp" "$work/cache")
    trap tidy EXIT
    ln -sfn -- "$work" "$change/growing"
    export APPTAINER_CACHEDIR=$work/cache SINGULARITY_CACHEDIR=$work/cache
    export APPTAINER_TMPDIR=$work/tmp SINGULARITY_TMPDIR=$work/tmp
    # A definition file names other files from its own folder.
    [[ $source != /* ]] || cd -- "${source%/*}/" || exit
    "$runtime" build "$partial" "$source"
    note image "$partial"
    mv -nT -- "$partial" "$image_file" || true
    [[ ! -e $partial ]] || stop "$image_file has appeared meanwhile."
    touch "$change/made"
    list_as_made "$image_file"
}

undo() {
    tidy
    if [[ -e $change/made ]]; then
        require_as_noted image "$image_file" "Delete it yourself if you no longer need it."
        rm -f -- "$image_file"
    fi
    remove_made_folders
}

tidy() {
    remove_tree "$work"
    remove_tree "$partial"
}
