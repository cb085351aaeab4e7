# shellcheck shell=bash
# tidy.sh prepare ACTIVE_JOB...: makes the notebooks' folder, keeps the key on standard input for the next job, and
#     clears what is a month old and not in use.
# tidy.sh clear FOLDER: removes an ended job's token and runtime files. Its log stays.
# The folder may also hold the user's own files. The first release named a job's folder and log by its id alone.
notebooks=${outrigger_state:?}/notebooks
umask 077
mkdir -p -- "$notebooks" && cd -- "$notebooks" || exit 97

clear_folder() (
    [[ -O $1 && ! -L $1 ]] && cd -- "$1" || exit 0
    grep -qs '^# serve.sh FOLDER any|lab|classic: becomes Jupyter\.' serve.sh || exit 0
    rm -f -- token where key.pem jupyter.log jupyter_config.py jupyter_{server,lab,notebook}_config.json \
        {jupyter,notebook}_cookie_secret {jp,nb}server-[0-9]*.{json,html} \
        kernel-????????-????-????-????-????????????{.json,-ipc-[0-9]*} board.py serve.sh
    cd .. && rmdir -- "${1##*/}" 2>/dev/null
)

# clear_log FILE JOB
clear_log() {
    [[ -f $1 && -O $1 && ! -L $1 ]] || return 0
    LC_ALL=C grep -aqx -e "Outrigger starts Jupyter in job $2\." \
        -e "Starting .*\. Its own output is in .*/notebooks/$2/jupyter\.log while the job runs\." \
        -e 'This set-up command failed, so Jupyter was not started: .*' \
        -e 'Install Jupyter in this environment (pip install jupyterlab), or load a module that has it\.' -- "$1" &&
        rm -f -- "$1"
}

keep_key() {
    local key=outrigger-key.pem heading="# Outrigger's key for notebooks. It is renewed for each." new
    if [[ -e $key ]] && ! grep -qxF -e "$heading" "$key"; then
        echo "$notebooks/$key is not Outrigger's" >&2
        return 1
    fi
    new=$(mktemp "$key.XXXXXX") || return
    { echo "$heading" && cat; } >"$new" && mv -fT -- "$new" "$key" && return
    rm -f -- "$new"
    return 1
}

case $1 in
prepare)
    find . -mindepth 1 -maxdepth 1 -mtime +30 -print0 | while IFS= read -r -d '' old; do
        [[ $old =~ ^\./(outrigger-)?([0-9]+)(\.log)?$ && " ${*:2} " != *" ${BASH_REMATCH[2]} "* ]] || continue
        if [[ $old == *.log ]]; then
            clear_log "$old" "${BASH_REMATCH[2]}"
        else
            clear_folder "$old"
        fi
    done
    keep_key || exit 97
    ;;
clear) clear_folder "${2:?}" ;;
esac
