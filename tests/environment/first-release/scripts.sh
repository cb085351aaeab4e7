# shellcheck shell=bash disable=SC2154
apply() {
    keep "${scripts[@]}"
    for script in "${scripts[@]}"; do
        {
            printf %s "$first_lines"
            sed "1d; 2{/^'''exec' /d}; 3{/^' '''/d}" "$script"
        } >"$script.new"
        chmod --reference="$script" -- "$script.new"
        mv -- "$script.new" "$script"
    done
}

undo() {
    restore
}
