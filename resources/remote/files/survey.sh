# shellcheck shell=bash
# survey.sh FORMAT COUNT PATH... FOLDER...: examines the first COUNT paths, and lists the others.
# It prints the time, the umask and the user's id, and then records of two fields, each ending in NUL. The second is a
# path. The first is a tag, the type behind any link ("?" if that is closed to the user), and FORMAT.
#   =  a path that was named      0  a folder, followed by its entries      1  an entry
#   >  what a link leads to       !  a folder that is closed to the user
export LC_ALL=C
format=$1
named=("${@:3:$2}")
shift $(($2 + 2))
printf '%s %s %s\0' "$(date +%s.%N)" "$(umask)" "$EUID"
# shellcheck disable=SC2016
links=(-type l -exec sh -c 'find -L "$@" -maxdepth 0 -printf ">-$0\0%p\0"' "$format" {} +)

is_behind_closed_folder() {
    local above=${1%/*}
    while [[ $above && ! -e $above ]]; do above=${above%/*}; done
    [[ -d $above && ! -x $above ]]
}

for path in "${named[@]}"; do
    [[ -e $path || -L $path ]] || ! is_behind_closed_folder "$path" || printf '=?\0%s\0' "$path"
done
for ((at = 0; at < ${#named[@]}; at += 250)); do
    find -P "${named[@]:at:250}" -maxdepth 0 -printf "=%Y$format\\0%p\\0" "${links[@]}"
done

open=()
for folder in "$@"; do
    if [[ -d $folder && -r $folder && -x $folder ]]; then
        open+=("$folder")
    elif [[ -d $folder ]]; then
        printf '!\0%s\0' "$folder"
    fi
done
for ((at = 0; at < ${#open[@]}; at += 250)); do
    find -H "${open[@]:at:250}" -maxdepth 1 -printf "%d%Y$format\\0%p\\0" "${links[@]}"
done
true
