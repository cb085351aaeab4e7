# shellcheck shell=bash disable=SC2154 # $outrigger_state comes from state.sh.
# ledger.sh list | create ID ABOUT RUNNER (the script on stdin) | queue ID PHASE | start ID PHASE SHELL... |
#           former-script ID | replace ID RUNNER (the functions on stdin) | cancel ID | forget ID
# The folder, and chore.sh in each record, keep the names that the first release gave them.
changes=$outrigger_state/chores
action=$1 change=$changes/${2:-}

# The state folder may hold the user's own files too.
is_record() {
    [[ ${change##*/} =~ ^[0-9]{8}-[0-9]{6}-[0-9]{3}-[[:alnum:]]+$ && ! -L $change && -f $change/about && -f $change/chore.sh ]]
}

refuse() {
    echo "$1" >&2
    exit 2
}

is_busy() {
    [[ -f $change/state && $(<"$change/state") == *running && -n $(find "$change/alive" -mmin -2) ]]
}

# What changes after this moment is not the change's work. One that was killed, or is of the first release, has not noted it.
note_end() {
    [[ ! -e $change/ended ]] || return 0
    case $(<"$change/state") in
    "apply running") touch -r "$change/alive" -d '+30 seconds' "$change/ended" ;;
    apply*) touch -r "$change/alive" "$change/ended" ;;
    *) touch -r "$change/about" "$change/ended" ;;
    esac
}

queue() {
    ! is_busy || refuse busy
    if [[ $1 != apply ]]; then
        # Another computer may have been quicker.
        case $(<"$change/state") in "undo succeeded" | "finish succeeded" | "apply reverted") refuse settled ;; esac
        note_end || exit
        : >"$change/log"
    fi
    rm -f "$change/cancel" "$change/job" "$change/stopped"
    echo "$1 waiting" >"$change/state" && touch "$change/alive" || exit
}

# The first release's undo put the user's later edits in kept/*/after, so those stay.
forget() {
    ! is_busy || refuse busy
    cd -- "$change" || exit
    [[ ! -d kept ]] || find kept -type d ! -perm -u=rwx -path 'kept/*/before*' -exec chmod u+rwx {} \;
    rm -rf -- notes kept/*/{before,path,left,linked} &&
        rm -f -- state state.new about {chore,replacement,run}.sh run.new log alive ended job size growing cancel stopped \
            made copied created || exit
    cd / && rmdir -- "$change"/kept/* "$change/kept" "$change" 2>/dev/null
    true
}

[[ $action == list || $action == create ]] || is_record || refuse gone
case $action in
list)
    # The file server's clock, which also stamps the signs of life.
    [[ -d $changes ]] && touch "$changes" && now=$(stat -c %Y "$changes") || exit 0
    for change in "$changes"/*; do
        if is_record && [[ -s $change/state ]]; then
            fact change "${change##*/}" "$(<"$change/about")" "$(<"$change/state")" "$((now - $(stat -c %Y "$change/alive")))"
            fact progress "$(cat "$change/job")" "$(cat "$change/size")" "$(tail -c 4000 "$change/log" | tr -d '\000')"
        fi
    done 2>/dev/null
    ;;
create) mkdir -p "$changes" && mkdir -m 700 "$change" && cat >"$change/chore.sh" && printf %s "$3" >"$change/about" &&
    printf %s "$4" >"$change/run.sh" ;;
queue) queue "$3" ;;
start)
    queue "$3"
    setsid -f "${@:4}" "$change/run.sh" "$change" "$3" </dev/null >/dev/null 2>&1
    ;;
former-script) grep -q '"format":' "$change/about" || cat "$change/chore.sh" ;;
replace)
    ! is_busy || refuse busy
    cat >"$change/replacement.sh" && printf %s "$3" >"$change/run.new" && mv "$change/run.new" "$change/run.sh"
    ;;
cancel)
    touch "$change/cancel"
    read -r phase stage <"$change/state"
    [[ $stage != waiting ]] || echo "$phase cancelled" >"$change/state"
    ;;
forget) forget ;;
esac
