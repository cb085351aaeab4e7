# shellcheck shell=bash
# Reads what the guard has left in the state folder, which it never makes.
#   STATE list VERSION [NODE TIME]...   prints "current" or "old" for the installed guard, then each result's name. It
#                                       forgets each NODE's fault, unless that was found after TIME
#   STATE read NAME...                  prints each name, and the content
# Every field ends in NUL.
folder=$1/guard action=$2
shift 2

# A build that was cut off is tried again after an hour, and one that failed after a day.
is_current() {
    local source
    source=$(sed -n "s/^# Version $1, from //p" -- "$folder/guard.sh") && [[ -n $source ]] || return
    [[ -e $folder/../probe/$source/guard.sh ]] || return
    case $(cat -- "$folder/built") in
    "$1 done") for program in "$folder/programs/$source"-*; do
        [[ ! -e $program ]] || { IFS= read -r -d '' program <"$program" && [[ -x $program ]]; } || return
    done ;;
    "$1 begun") [[ -n $(find "$folder/built" -mmin -60) ]] ;;
    "$1 failed") [[ -n $(find "$folder/built" -mtime -1) ]] ;;
    *) false ;;
    esac
} 2>/dev/null

if [[ $action == read ]]; then
    for name in "$@"; do
        text=''
        # Starting no program for a usual result saves seconds. The end of a very large one says what was done.
        ! LC_ALL=C IFS= read -r -d '' -n 1000000 text <"$folder/results/$name" ||
            text=$(tail -c 8M -- "$folder/results/$name" | tr -d '\0')
        printf '%s\0' "$name" "$text"
    done 2>/dev/null
    exit
fi
if is_current "$1"; then printf 'current\0'; else printf 'old\0'; fi
[[ -O $folder ]] && cd -- "$folder" && grep -qs "^# Outrigger's guard" guard.sh || exit 0
for ((at = 2; at < $#; at += 2)); do
    [[ ! -f faulty/${!at} ]] || find "faulty/${!at}" ! -newermt "@${*:at+1:1}" -delete
done
! cd results 2>/dev/null || printf '%s\0' [0-9]*
