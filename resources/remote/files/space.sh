# shellcheck shell=bash
# space.sh FOLDER MOST: the largest entries down to two levels, as du lists them. First by bytes, then by files.
cd -- "$1" || exit
for measure in --block-size=1 --inodes; do
    printf '%s\0' "$measure"
    nice du --null --one-file-system --all --max-depth=2 "$measure" . | LC_ALL=C sort -z -rn | head -z -n "$2"
done
