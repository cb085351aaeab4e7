# shellcheck shell=bash disable=SC2154
mark="# Outrigger ${chore##*/}"

apply() {
    [[ -e $file ]] || touch "$chore/created"
    mkdir -p -- "${file%/*}"
    [[ ! -s $file || -z $(tail -c 1 -- "$file") ]] || echo >>"$file"
    printf '%s\n' "$mark begins" "$lines" "$mark ends" >>"$file"
}

undo() {
    sed -i --follow-symlinks "/^$mark begins\$/,/^$mark ends\$/d" "$file"
    [[ -s $file || ! -e $chore/created ]] || rm -- "$file"
}
