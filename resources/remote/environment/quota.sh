# shellcheck shell=bash
# quota.sh SITE_COMMAND FOLDER...: what is known of the space behind each folder.
export LC_ALL=C
if [[ -n $1 ]]; then
    fact report "$(eval "$1" 2>&1)"
elif command -v quota >/dev/null; then
    fact report "$(timeout 20 quota --no-wrap --show-mntpoint --hide-device 2>/dev/null)"
fi
has_site_command=${1:+yes}
shift
for folder in "$@"; do
    existing=$folder
    until [[ -e $existing || $existing != /?* ]]; do existing=${existing%/*}; done
    real=$(realpath -- "${existing:-/}")
    if [[ -z $has_site_command && $(stat -f -c %T -- "$real") == lustre ]]; then
        fact report "$(timeout 20 lfs quota -q -u "$(id -un)" "$real" 2>/dev/null)"
    fi
    fact folder "$folder" "$real" "$(df -B1 --output=used,avail,iused,iavail -- "$real" | tail -n 1)" \
        "$(stat -c %m -- "$real")"
done
