# shellcheck shell=bash disable=SC2154 # $outrigger_state comes from state.sh.
# ledger.sh list | create ID ABOUT RUNNER (the script on stdin) | queue ID PHASE | start ID PHASE SHELL... |
#           former-script ID | replace ID RUNNER (the functions on stdin) | note-job ID JOB | cancel ID | forget ID
chores=$outrigger_state/chores
action=$1 chore=$chores/${2:-}

# The state folder may hold the user's own files too.
is_record() {
    [[ ${chore##*/} =~ ^[0-9]{8}-[0-9]{6}-[0-9]{3}-[[:alnum:]]+$ && ! -L $chore && -f $chore/about && -f $chore/chore.sh ]]
}

refuse() {
    echo "$1" >&2
    exit 2
}

is_busy() {
    [[ -f $chore/state && $(<"$chore/state") == *running && -n $(find "$chore/alive" -mmin -2) ]]
}

# What changes after this moment is not the chore's work. One that was killed, or is of the first release, has not noted it.
note_end() {
    [[ ! -e $chore/ended ]] || return 0
    case $(<"$chore/state") in
    "apply running") touch -r "$chore/alive" -d '+30 seconds' "$chore/ended" ;;
    apply*) touch -r "$chore/alive" "$chore/ended" ;;
    *) touch -r "$chore/about" "$chore/ended" ;;
    esac
}

queue() {
    ! is_busy || refuse busy
    if [[ $1 != apply ]]; then
        # Another computer may have been quicker.
        case $(<"$chore/state") in "undo succeeded" | "finish succeeded" | "apply reverted") refuse settled ;; esac
        note_end || exit
        : >"$chore/log"
    fi
    rm -f "$chore/cancel" "$chore/job" "$chore/stopped"
    echo "$1 waiting" >"$chore/state" && touch "$chore/alive" || exit
}

# The first release's undo put the user's later edits in kept/*/after, so those stay.
forget() {
    ! is_busy || refuse busy
    cd -- "$chore" || exit
    [[ ! -d kept ]] || find kept -type d ! -perm -u=rwx -path 'kept/*/before*' -exec chmod u+rwx {} \;
    rm -rf -- notes kept/*/{before,path,left,linked} &&
        rm -f -- state state.new about {chore,replacement,run}.sh run.new log alive ended job size growing cancel stopped \
            made copied created || exit
    cd / && rmdir -- "$chore"/kept/* "$chore/kept" "$chore" 2>/dev/null
    true
}

[[ $action == list || $action == create ]] || is_record || refuse gone
case $action in
list)
    # The file server's clock, which also stamps the signs of life.
    [[ -d $chores ]] && touch "$chores" && now=$(stat -c %Y "$chores") || exit 0
    for chore in "$chores"/*; do
        if is_record && [[ -s $chore/state ]]; then
            fact chore "${chore##*/}" "$(<"$chore/about")" "$(<"$chore/state")" "$((now - $(stat -c %Y "$chore/alive")))"
            fact progress "$(cat "$chore/job")" "$(cat "$chore/size")" "$(tail -c 4000 "$chore/log" | tr -d '\000')"
        fi
    done 2>/dev/null
    ;;
create) mkdir -p "$chores" && mkdir -m 700 "$chore" && cat >"$chore/chore.sh" && printf %s "$3" >"$chore/about" &&
    printf %s "$4" >"$chore/run.sh" ;;
queue) queue "$3" ;;
start)
    queue "$3"
    setsid -f "${@:4}" "$chore/run.sh" "$chore" "$3" </dev/null >/dev/null 2>&1
    ;;
former-script) grep -q '"format":' "$chore/about" || cat "$chore/chore.sh" ;;
replace)
    ! is_busy || refuse busy
    cat >"$chore/replacement.sh" && printf %s "$3" >"$chore/run.new" && mv "$chore/run.new" "$chore/run.sh"
    ;;
note-job) echo "$3" >"$chore/job" ;;
cancel)
    touch "$chore/cancel"
    read -r phase stage <"$chore/state"
    [[ $stage != waiting ]] || echo "$phase cancelled" >"$chore/state"
    ;;
forget) forget ;;
esac
