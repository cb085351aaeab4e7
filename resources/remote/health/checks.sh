# shellcheck shell=bash
# The cluster's side of GPU checks.
#   install VERSION       with NAME NUL CONTENT NUL for each of the probe's files on standard input
#   read TAG...           prints TAG NUL OUTPUT NUL ERRORS NUL for each job that has ended. +TAG is read in any case
#   list                  prints NAME NUL for each NAME.out, which need not be ours
#   remove TAG...
outrigger_checks=${outrigger_state:?}/checks
outrigger_probes=$outrigger_state/probe

# A folder of the probe's source is named after a digest of all that it holds, as src/health/probefiles.cpp makes it.
# So one that fits its name is ours, and holds nothing else.
outrigger_remove_source() (
    export LC_ALL=C
    shopt -s dotglob
    cd -- "$1" || exit
    files=(*)
    for file in "${files[@]}"; do
        [[ -f $file && ! -L $file ]] || exit
    done
    digest=$({
        for file in "${files[@]}"; do
            printf '%s\0' "$file" && cat -- "$file" && printf '\0'
        done
        printf 'END\0'
    } | sha256sum)
    [[ $1 == */source-"${digest:0:12}" ]] && rm -f -- "${files[@]}" && cd / && rmdir -- "$1"
)

outrigger_install() {
    local folder=$outrigger_probes/source-$1 partial name content old
    mkdir -p -- "$outrigger_checks" "$outrigger_probes" || return
    if [[ ! -e $folder/run.sh ]]; then
        partial=$(mktemp -d -- "$folder.XXXXXX") || return
        while IFS= read -r -d '' name && IFS= read -r -d '' content; do
            printf %s "$content" >"$partial/$name" || break
        done
        # The last name is END. Another copy of the app may win the rename, with the same files.
        [[ $name == END ]] && mv -T -- "$partial" "$folder"
        rm -rf -- "$partial"
    fi
    touch -c -- "$folder"
    while IFS= read -r -d '' old; do
        outrigger_remove_source "$old"
    done < <(find "$outrigger_probes" -maxdepth 1 -type d -name 'source-????????????' -mtime +90 -print0)
    [[ -e $folder/run.sh ]]
}

outrigger_read() {
    local tag log
    for tag in "$@"; do
        log=$outrigger_checks/${tag#+}
        [[ $tag == +* ]] || tail -n 5 -- "$log.out" 2>/dev/null | grep -qa '^The check ended' || continue
        printf '%s\0' "${tag#+}"
        head -c 8M -- "$log.out" 2>/dev/null | tr -d '\0'
        printf '\0'
        tail -c 4K -- "$log.err" 2>/dev/null | tr -d '\0'
        printf '\0'
    done
}

outrigger_list() {
    local file
    for file in "$outrigger_checks"/??????????-[0-9]*.out; do
        file=${file##*/}
        printf '%s\0' "${file%.out}"
    done
}

case $1 in
install) outrigger_install "$2" ;;
read) outrigger_read "${@:2}" ;;
list) outrigger_list ;;
remove) for outrigger_tag in "${@:2}"; do rm -f -- "$outrigger_checks/$outrigger_tag".{out,err}; done ;;
esac
