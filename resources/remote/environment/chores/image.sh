# shellcheck shell=bash disable=SC2154
work=$work_folder/.outrigger-build-${chore##*/}
partial=${image_file%/*}/.outrigger-${chore##*/}.part

apply() {
    [[ ! -e $image_file ]] || { echo "$image_file exists already." && false; }
    load_modules
    mkdir -p -- "${image_file%/*}"
    (umask 077 && mkdir -p -- "$work/tmp" "$work/cache")
    trap tidy EXIT
    ln -sfn -- "$work" "$chore/growing"
    export APPTAINER_CACHEDIR=$work/cache SINGULARITY_CACHEDIR=$work/cache
    export APPTAINER_TMPDIR=$work/tmp SINGULARITY_TMPDIR=$work/tmp
    # A definition file names other files from its own folder.
    [[ $source != /* ]] || cd -- "${source%/*}/" || exit
    "$runtime" build "$partial" "$source"
    mv -nT -- "$partial" "$image_file"
    [[ ! -e $partial ]] || { echo "$image_file has appeared meanwhile." && false; }
    touch "$chore/made"
}

undo() {
    tidy
    [[ ! -e $chore/made ]] || rm -f -- "$image_file"
}

tidy() {
    [[ ! -e $work ]] || chmod -R u+rwX -- "$work"
    rm -rf -- "$work" "$partial"
}
