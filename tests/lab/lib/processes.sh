# shellcheck shell=bash disable=SC2154 # The variables are the lab script's.
# Starts, finds and ends the lab's processes. Each service runs under a keeper: see native/keeper.c.

pid_file() { echo "$dir/run/${1//\//-}.pid"; }

# launch SERVICE COMMAND...
launch() {
    local name=${1//\//-}
    shift
    "$servers/native/keeper" "$dir" "$dir/run/$name.pid" "$@" </dev/null >>"$dir/logs/$name.log" 2>&1 &
    echo "$! $name" >>"$dir/run/keepers"
    disown
}

is_alive() {
    local status
    { read -r status <"/proc/$1/stat"; } 2>/dev/null && [[ ${status##*) } != Z* ]]
}

has_ended() { ! is_alive "$1"; }

# keepers [PATTERN]: the ids of the keepers that still run, of the services whose names match.
keepers() {
    local pid name arguments
    [[ -f $dir/run/keepers ]] || return 0
    while read -r pid name; do
        [[ $name =~ ^(${1:-.*})$ ]] || continue
        # The id may have gone to another process since.
        { mapfile -d '' arguments <"/proc/$pid/cmdline"; } 2>/dev/null || continue
        [[ ${arguments[2]:-} != "$dir/run/$name.pid" ]] || echo "$pid"
    done <"$dir/run/keepers"
}

# processes PATTERN: the id and name of everything that runs under those keepers.
processes() {
    ps -e -o pid=,ppid=,comm= | awk -v keepers=" $(keepers "$1" | tr '\n' ' ')" '
        { parent[$1] = $2; name[$1] = $3 }
        END {
            for (pid in name)
                for (up = parent[pid]; up in parent; up = parent[up])
                    if (index(keepers, " " up " ")) { print pid, name[pid]; break }
        }'
}

# await WHAT COMMAND...: repeats the command until it succeeds.
await() {
    local what=$1 deadline=$((SECONDS + 120))
    shift
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || die "gave up waiting for $what"
        sleep 0.1
    done
}

# await_service SERVICE COMMAND...: as await, but gives up at once if the service dies.
await_service() {
    local service=$1 deadline=$((SECONDS + 120)) keeper
    shift
    keeper=$(awk -v name="${service//\//-}" '$2 == name { pid = $1 } END { print pid }' "$dir/run/keepers")
    until "$@" >/dev/null 2>&1; do
        if has_ended "$keeper" || ((SECONDS >= deadline)); then
            tail -n 20 "$dir/logs/${service//\//-}.log" >&2
            die "$service did not start"
        fi
        sleep 0.1
    done
}

is_listening() { [[ -n $(ss -Hltn "src 127.0.0.1:$1") ]]; }

is_running() { [[ -s $(pid_file "$1") ]]; }

# Ends the service itself. Jobs and other processes that it started go on.
stop_service() {
    is_running "$1" || return 0
    local file
    file=$(pid_file "$1")
    # It may be ending already.
    kill "$(cat "$file" 2>/dev/null)" 2>/dev/null || true
    await "$1 to stop" test ! -e "$file"
}

# end_keepers [PATTERN]: ends the services and everything under them.
end_keepers() {
    local pids pid
    mapfile -t pids < <(keepers "${1:-}")
    ((${#pids[@]})) || return 0
    kill "${pids[@]}" 2>/dev/null || true
    for pid in "${pids[@]}"; do
        await "process $pid to end" has_ended "$pid"
    done
}

list_listeners() {
    ss -Hlntup | awk -v pids=" $(processes '.*' | awk '{ printf "%s ", $1 }')" '
        match($0, /"[^"]*",pid=[0-9]+/) {
            split(substr($0, RSTART + 1, RLENGTH - 1), owner, /",pid=/)
            if (index(pids, " " owner[2] " "))
                print $1, $5, owner[1]
        }' | sort
}
