# shellcheck shell=bash disable=SC2154 # $outrigger_state comes from state.sh.
# ledger.sh list | create ID ABOUT RUNNER (the script on stdin) | queue ID PHASE | start ID PHASE SHELL... |
#           note-job ID JOB | cancel ID | forget ID
chores=$outrigger_state/chores
action=$1 chore=$chores/${2:-}

is_busy() {
    [[ $(<"$chore/state") == *running && -n $(find "$chore/alive" -mmin -2) ]]
}

queue() {
    ! is_busy || { echo "It is still running." >&2 && exit 1; }
    rm -f "$chore/cancel" "$chore/job"
    echo "$1 waiting" >"$chore/state"
    touch "$chore/alive"
}

case $action in
list)
    # The file server's clock, which also stamps the signs of life.
    [[ -d $chores ]] && touch "$chores" && now=$(stat -c %Y "$chores") || exit 0
    for chore in "$chores"/*; do
        [[ -s $chore/state ]] || continue
        fact chore "${chore##*/}" "$(<"$chore/about")" "$(<"$chore/state")" "$((now - $(stat -c %Y "$chore/alive")))"
        fact progress "$(cat "$chore/job")" "$(cat "$chore/size")" "$(tail -c 4000 "$chore/log" | tr -d '\000')"
    done 2>/dev/null
    ;;
create) mkdir -p "$chores" && mkdir "$chore" && cat >"$chore/chore.sh" && printf %s "$3" >"$chore/about" &&
    printf %s "$4" >"$chore/run.sh" ;;
queue) queue "$3" ;;
start)
    queue "$3"
    setsid -f "${@:4}" "$chore/run.sh" "$chore" "$3" </dev/null >/dev/null 2>&1
    ;;
note-job) echo "$3" >"$chore/job" ;;
cancel)
    touch "$chore/cancel"
    read -r phase stage <"$chore/state"
    [[ $stage != waiting ]] || echo "$phase cancelled" >"$chore/state"
    ;;
forget) ! is_busy 2>/dev/null && rm -rf -- "$chore" ;;
esac
