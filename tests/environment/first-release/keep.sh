# shellcheck shell=bash disable=SC2154

# Keeps a copy of each path, or notes that there was none.
keep() {
    local path copy
    for path in "$@"; do
        copy=$chore/kept/$((++kept_count))
        mkdir -p "$copy"
        [[ ! -e $path && ! -L $path ]] || cp -a -- "$path" "$copy/before"
        printf '%s\0' "$path" >"$copy/path"
    done
}

# Puts them back. What is there now is kept in turn.
restore() {
    local path copy
    for copy in "$chore"/kept/*; do
        { IFS= read -r -d '' path <"$copy/path"; } 2>/dev/null || continue
        [[ ! -e $path && ! -L $path ]] || mv -T --backup=numbered -- "$path" "$copy/after"
        [[ ! -e $copy/before && ! -L $copy/before ]] || cp -a -- "$copy/before" "$path"
    done
}
