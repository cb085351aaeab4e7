# shellcheck shell=bash
# digest.sh [BYTES]: sha256sum's line for each readable file in the input. With BYTES, for that much of the one file.
if (($# == 0)); then
    xargs -0 -r nice sha256sum --
    (($? == 0 || $? == 123))
else
    IFS='' read -r -d '' file
    nice head -c "$1" -- "$file" | nice sha256sum
fi
