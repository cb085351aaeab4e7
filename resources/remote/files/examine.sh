# shellcheck shell=bash
# examine.sh FORMAT: the time, the umask and the user's id, then each path of the input that exists, and its stat.
# Every field ends in NUL, here and in the input.
export LC_ALL=C
printf '%s %s %s\0' "$(date +%s.%N)" "$(umask)" "$EUID"
xargs -0 -r stat -L --printf "%n\\0$1\\0" --
# xargs exits with 123 if some paths do not exist, which is not an error.
(($? == 0 || $? == 123))
