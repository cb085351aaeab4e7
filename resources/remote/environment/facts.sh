# shellcheck shell=sh
# Goes before the scripts that report facts. A fact is a name and four values, each NUL-terminated.
fact() {
    printf '\n%s\0%s\0%s\0%s\0%s\0' "$1" "${2-}" "${3-}" "${4-}" "${5-}"
}
