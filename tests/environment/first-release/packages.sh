# shellcheck shell=bash disable=SC2154
kept=$environment/.outrigger-kept-${chore##*/}

apply() {
    # Hard links take no space, and pip replaces files rather than changing them.
    mkdir -- "$kept.part"
    cp -al -- "$site" "$kept.part/site" || { rm -rf -- "$kept.part/site" && cp -a -- "$site" "$kept.part/site"; }
    cp -al -- "$environment/bin" "$kept.part/bin" || cp -aT --remove-destination -- "$environment/bin" "$kept.part/bin"
    mv -- "$kept.part" "$kept"
    load_modules
    change_packages
}

undo() {
    [[ ! -d $kept/site ]] || { rm -rf -- "$site" && mv -- "$kept/site" "$site"; }
    [[ ! -d $kept/bin ]] || { rm -rf -- "${environment:?}/bin" && mv -- "$kept/bin" "$environment/bin"; }
    finish
}

finish() {
    rm -rf -- "$kept" "$kept.part"
}
