#!/usr/bin/env bash
# reversed.sh PROGRAM SOURCE: runs a QTest program's functions from the last to the first.
# Their names come from the source, since `PROGRAM -functions` would start a lab and exit without tidying up.
set -euo pipefail
mapfile -t functions < <(
    sed -nE '/^private slots:/,/^(private:|public.*:|\};)/ s/^    void (\w+)\(\).*/\1/p' "$2" |
        grep -vxE '(init|cleanup)(TestCase)?|.*_data' | tac
)
((${#functions[@]})) || { echo "No test function was found in $2." >&2 && exit 1; }
exec "$1" "${functions[@]}"
