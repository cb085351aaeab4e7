# shellcheck shell=bash
# The cluster's side of a sweep.
#   install VERSION       with NAME NUL CONTENT NUL for each of the probe's files on standard input
#   send TAG OPTIONS...   with the job's script on standard input; prints what sbatch prints
#   read TAG...           prints TAG NUL OUTPUT NUL ERRORS NUL for each job that has ended. +TAG is read in any case
#   remove TAG...
# Names start with outrigger_ so that they cannot overwrite a variable that the job inherits.
outrigger_checks=${outrigger_state:?}/checks
outrigger_probes=$outrigger_state/probe

outrigger_install() {
    local folder=$outrigger_probes/source-$1 partial name content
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
    find "$outrigger_checks" -type f -mtime +30 -delete
    touch -c -- "$folder"
    find "$outrigger_probes" -maxdepth 1 -name 'source-*' -mtime +90 -exec rm -rf -- {} +
    [[ -e $folder/run.sh ]]
}

outrigger_send() {
    local outrigger_log=${outrigger_checks//%/%%}/$1
    # These would add to the request, and so to the cost that the user agreed to.
    unset SBATCH_{ARRAY_INX,EXCLUSIVE,WAIT,GRES,CONSTRAINT,CPUS_PER_GPU} "${!SBATCH_GPUS@}" "${!SBATCH_MEM_PER_@}"
    cd && sbatch --parsable "--output=$outrigger_log.out" "--error=$outrigger_log.err" "${@:2}"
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

case $1 in
install) outrigger_install "$2" ;;
send) outrigger_send "${@:2}" ;;
read) outrigger_read "${@:2}" ;;
remove) for outrigger_tag in "${@:2}"; do rm -f -- "$outrigger_checks/$outrigger_tag".{out,err}; done ;;
esac
