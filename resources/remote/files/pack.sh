# shellcheck shell=bash
# pack.sh FOLDER MARKER FORMAT: prints a tar archive of the files in the input, whose paths start at FOLDER. After it
# come MARKER, and each path with its stat in FORMAT, which shows whether the file changed. Every field ends in NUL.
export LC_ALL=C
cd -- "$1" || exit
# A variable cannot hold NUL.
list=$(base64)
base64 -d <<<"$list" | tar -cPf - --format=gnu --numeric-owner --hard-dereference --no-recursion --no-unquote --null -T - || exit
printf '%s\0' "$2"
base64 -d <<<"$list" | xargs -0 stat --printf "%n\\0$3\\0" --
true
