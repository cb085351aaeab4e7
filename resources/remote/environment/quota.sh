# shellcheck shell=bash
# quota.sh SITE_COMMAND FOLDER...: what is known of the space behind each folder.
export LC_ALL=C
PATH+=:/usr/lpp/mmfs/bin

# On GPFS the user, the folder's group and its fileset can each have a quota.
report_gpfs() {
    local device fileset
    device=$(df --output=source -- "$1" | tail -n 1)
    device=${device#/dev/}
    fileset=$(timeout 10 mmlsattr -L "$1" 2>/dev/null | sed -n 's/^fileset name: *//p')
    fact gpfs "$1" "$device" "$fileset" "$({
        timeout 10 mmlsquota -u "$(id -un)" -v -Y "$device"
        timeout 10 mmlsquota -g "$(stat -c %G -- "$1")" -v -Y "$device"
        [[ -z $fileset ]] || timeout 10 mmlsquota -j "$fileset" -v -Y "$device"
    } 2>/dev/null)"
}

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
    [[ -n $has_site_command ]] || case $(stat -f -c %T -- "$real") in
    lustre) fact report "$(timeout 20 lfs quota -q -u "$(id -un)" "$real" 2>/dev/null)" ;;
    gpfs) report_gpfs "$real" ;;
    esac
    fact folder "$folder" "$real" "$(df -B1 --output=used,avail,iused,iavail -- "$real" | tail -n 1)" \
        "$(stat -c %m -- "$real")"
done
