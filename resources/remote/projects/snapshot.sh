# shellcheck shell=bash
# Describing a snapshot, for the app and for jobs. src/projects/manifest.cpp writes and reads the same listings.
export LC_ALL=C
file_record='^(([^/]+/)*[^/]+)//f ...(.) ([0-9]+) .*'

# list_entries FOLDER: each file, link and empty folder as PATH//DESCRIPTION, ending in NUL. It reads no file.
list_entries() {
    find "$1" -mindepth 1 \( -type f -printf '%P//f %.4M %s %T@\0' -o -type l -printf '%P//l %l\0' \
        -o -type d -empty -printf '%P//d\0' -o ! -type d -printf '%P//o\0' \) | sort -z
}

# hash_files FOLDER: a line with the SHA-256 of each file in the input.
hash_files() (
    cd -- "$1" && sed -z 's,^,./,' | xargs -0 -r sha256sum -- | sed 's/^\\//' | cut -c 1-64
)

list_files() {
    list_entries "$1" | sed -znE "s,$file_record,\\1,p"
}

list_with_hashes() {
    list_entries "$1"
    printf '\0'
    list_files "$1" | hash_files "$1"
}

# A snapshot is named after its content, so that needs no record. Dates and write permissions do not count.
is_intact() {
    local sum
    sum=$({
        list_entries "$1" | sed -zE "s,$file_record,\\1//f \\3 \\4,"
        list_files "$1" | hash_files "$1"
    } | sha256sum)
    [[ ${sum:0:20} == "${1##*/}" ]]
}

# compare_code SNAPSHOT RUN_FOLDER: lists the snapshot's files that the run has not changed. Those that are hard links
# to the snapshot go in $linked, and the others in $copied.
compare_code() {
    local path at candidates=() before after
    linked=() copied=()
    while IFS= read -r -d '' path; do
        # Behind a link that the job made are somebody's other files.
        [[ ! -L $2/$path ]] || return 0
    done < <(find "$1" -mindepth 1 -type d -printf '%P\0')
    while IFS= read -r -d '' path; do
        if [[ -L $2/$path ]]; then
            continue
        elif [[ $2/$path -ef $1/$path ]]; then
            linked+=("$path")
        elif [[ -f $2/$path && -r $2/$path ]]; then
            candidates+=("$path")
        fi
    done < <(find "$1" -type f -printf '%P\0')
    ((${#candidates[@]})) || return 0
    mapfile -t before < <(printf '%s\0' "${candidates[@]}" | hash_files "$1")
    mapfile -t after < <(printf '%s\0' "${candidates[@]}" | hash_files "$2")
    ((${#before[@]} == ${#candidates[@]} && ${#after[@]} == ${#candidates[@]})) || return 0
    for at in "${!candidates[@]}"; do
        [[ ${before[at]} != "${after[at]}" ]] || copied+=("${candidates[at]}")
    done
}
