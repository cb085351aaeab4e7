# shellcheck shell=bash
# unpack.sh PART FORMAT: unpacks the tar archive in the input into the new folder PART. If that succeeds, it moves each
# entry up beside PART, unless its name is taken there. It prints the time and the user's id, and then FORMAT and the
# path of each file that has arrived. Every field ends in NUL.
export LC_ALL=C
part=$1
mkdir -m 700 -- "$part" || exit
trap 'rm -rf --one-file-system -- "$part"' EXIT
trap 'exit 1' HUP INT PIPE TERM
cd -- "$part" || exit
tar -xf - --no-same-owner --no-same-permissions --warning=no-timestamp || exit

shopt -s dotglob nullglob
names=(./*)
printf '%s\0' "${names[@]}" | xargs -0 mv -n -t .. -- 2>/dev/null
moved=()
for name in "${names[@]}"; do
    [[ -e $name ]] || moved+=("$name")
done
cd .. || exit
printf '%s %s\0' "$(date +%s.%N)" "$EUID"
for ((at = 0; at < ${#moved[@]}; at += 1000)); do
    find "${moved[@]:at:1000}" -type f -printf "$2\\0%p\\0"
done
true
