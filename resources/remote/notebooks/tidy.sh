# shellcheck shell=bash
# tidy.sh prepare ACTIVE_JOB...: makes the notebooks' folder, and clears what is a month old and not in use.
# tidy.sh clear JOB: removes an ended job's token and runtime files. Its log stays.
notebooks=${outrigger_state:?}/notebooks
mkdir -p -- "$notebooks" && cd -- "$notebooks" || exit 97
case $1 in
prepare)
    find . -mindepth 1 -maxdepth 1 -mtime +30 | while read -r old; do
        job=${old#./}
        [[ " ${*:2} " == *" ${job%.log} "* ]] || rm -rf -- "$old"
    done
    ;;
clear) rm -rf -- "./${2:?}" ;;
esac
