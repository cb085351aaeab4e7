#!/bin/bash
# The guard: checks a job's GPUs before its script starts. docs/guard.md describes it.
#   guard.sh FOLDER [--ignore-avoided]   prints commands for the job's shell, which go on, move the job or end it
#   guard.sh FOLDER --node [OPTION]...   checks this node, and prints the probe's records
#   guard.sh FOLDER --move RESULT LIST   requeues the job, and keeps it off the listed nodes
#   guard.sh FOLDER --again NODES [PART] checks the GPUs of the running job SLURM_JOB_ID, from outside of it
# FOLDER holds programs/, results/ and faulty/.
set -u
umask 077

here=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
folder=${1:?guard.sh needs its folder}
# With --export=NONE, or a PATH of the script's own, Slurm's commands may not be found otherwise.
[[ ! -s $folder/slurm-path ]] || PATH+=:$(<"$folder/slurm-path")
# shellcheck source-path=SCRIPTDIR source=records.sh
. "$here/records.sh"
# shellcheck source-path=SCRIPTDIR source=guard_nodes.sh
. "$here/guard_nodes.sh"
# shellcheck source-path=SCRIPTDIR source=guard_move.sh
. "$here/guard_move.sh"

job=${SLURM_ARRAY_JOB_ID:-${SLURM_JOB_ID:-}}${SLURM_ARRAY_TASK_ID:+_$SLURM_ARRAY_TASK_ID}
restarts=${SLURM_RESTART_COUNT:-0}
records='' result='' is_mended=false
# The nodes that the job should leave, why, and whether it would compute wrong numbers there.
bad_nodes=() reason='' is_faulty=false

say() { printf 'Outrigger: %s\n' "$*" >&2; }

# The job's shell need not be bash.
quoted() { printf "'%s'" "${1//\'/\'\\\'\'}"; }

# field RECORD NAME: sets `value` to the field's text or number.
field() {
    local pattern="\"$2\":(\"(([^\"\\\\]|\\\\.)*)\"|([0-9]+))"
    value=''
    [[ ! $1 =~ $pattern ]] || value=${BASH_REMATCH[2]}${BASH_REMATCH[4]}
}

# describe RECORD: says what a check found, and where.
describe() {
    local where gpu
    field "$1" node && where=$value
    field "$1" gpu && gpu=$value
    if [[ -n $gpu ]]; then
        field "$(grep -F "\"type\":\"gpu\",\"node\":\"$where\"," <<<"$records" | grep -F "\"gpu\":$gpu,")" slurmIndex
        where="GPU ${value:-$gpu} of $where"
    fi
    field "$1" detail
    printf '%s: %s' "$where" "$value"
}

matching() { grep -E "$1" <<<"$records"; }

nodes_in() { sed -n 's/^{"v":1,"type":"[a-z-]*","node":"\([^"]*\)".*/\1/p' | sort -u; }

# save ACTION DETAIL: sets `result` to the file. A full quota must not stop the job, so failing is quiet.
save() {
    local name list='' partial=$folder/results/.$job-$$
    for name in ${bad_nodes[@]+"${bad_nodes[@]}"}; do list+=${list:+,}$(json_string "$name"); done
    result=$folder/results/$(date +%s)-$job-$restarts-$1
    mkdir -p -- "$folder/results" && {
        printf '%s\n' "$records"
        record guard ",\"detail\":$(json_string "$2"),\"nodes\":[$list],\"mended\":$is_mended"
    } >"$partial" && mv -f -- "$partial" "$result"
    rm -f -- "$partial"
    ((RANDOM % 20)) || remove_old_results
} 2>/dev/null

remove_old_results() (
    local at names oldest=$(($(date +%s) - 30 * 86400))
    cd -- "$folder/results" || exit
    names=([0-9]*-[0-9]*-[a-z]*)
    for at in "${!names[@]}"; do
        if ((${#names[@]} - at > 1000)) && [[ ${names[at]} == *-passed || ${names[at]} == *-unchecked ]] ||
            ((${names[at]%%-*} < oldest)); then
            printf '%s\0' "${names[at]}"
        fi
    done | xargs -0 -r rm -f --
)

# Slurm may have emptied the log, and the script must not take a move for an earlier attempt of its own.
recall_moves() {
    local file last=("$folder"/results/*-"$job-$((restarts - 1))"-moved)
    moves=0
    ((restarts > 0)) || return 0
    for file in "$folder"/results/*-"$job"-*-moved; do
        [[ -f $file ]] || continue
        moves=$((moves + 1))
        field "$(tail -n 1 -- "$file")" detail
        [[ ! -f ${last[0]} ]] || say "this job was moved here. $value"
    done
    ((moves > 0)) || return 0
    echo "outrigger_moves=$moves"
    if ((restarts > moves)); then echo "export SLURM_RESTART_COUNT=$((restarts - moves))"; else echo "unset SLURM_RESTART_COUNT"; fi
}

find_known_faults() {
    local name known=("$folder"/faulty/*)
    [[ -e ${known[0]} ]] || return 1
    # Where Slurm manages the GPUs, a job that has none cannot reach the faulty one.
    has_gpus || ((${SLURM_HET_SIZE:-0} > 0)) || [[ $(sinfo -ahN -n "$node" -o %G) != *gpu* ]] || return 1
    for name in $(scontrol show hostnames "${SLURM_JOB_NODELIST:-$node}"); do
        is_known_faulty "$name" && bad_nodes+=("$name") && reason="An earlier job found this: $(<"$folder/faulty/$name")"
    done
    ((${#bad_nodes[@]}))
}

judge() {
    local name faults causes='occupied|busy|slow|device-denied' troubles
    faults=$(matching '"type":"gpu-verdict".*"verdict":"fault"')
    # Variables that hide GPUs would do so on any node.
    matching '"cause":"masks-' >/dev/null || causes+='|gpus-missing'
    troubles=$(matching "\"type\":\"check\".*\"cause\":\"($causes)\"")
    mapfile -t bad_nodes < <(nodes_in <<<"$faults"$'\n'"$troubles")
    reason=''
    [[ -z $troubles ]] || reason=$(describe "${troubles%%$'\n'*}")
    for name in $(nodes_in <<<"$faults"); do
        is_faulty=true
        reason=$(describe "$(matching '"gpu":.*"outcome":"fail"' | grep -m 1 -F "\"node\":\"$name\",")")
        records+=$'\n'$(node=$name record node ",\"gres\":$(json_string "$(sinfo -ahN -n "$name" -o %G | head -n 1)")")
        # A fault planted on real hardware says nothing about the node.
        [[ $faults == *'"emulated":false,"injected":true'* ]] ||
            { mkdir -p -- "$folder/faulty" && printf '%s\n' "$reason" >"$folder/faulty/$name"; } 2>/dev/null
    done
}

# The folder stays for this user's next job on the node, which then need not compile its kernels again.
mend_miopen() {
    local found name names=(MIOPEN_USER_DB_PATH MIOPEN_CUSTOM_CACHE_DIR) private
    found=$(matching '"cause":"miopen-unwritable"') || return 0
    private=/tmp/outrigger-miopen-$UID
    # shellcheck disable=SC2016 # The nodes expand these.
    on_each_node /bin/bash -pc 'mkdir -m 700 -- "$0" 2>/dev/null; [[ -d $0 && -O $0 && ! -L $0 ]]' "$private" >/dev/null || return 0
    [[ $found != *miopen-lockfiles* ]] || names+=(TMPDIR)
    for name in "${names[@]}"; do
        echo "export $name=$private APPTAINERENV_$name=$private SINGULARITYENV_$name=$private"
    done
    is_mended=true
    say "MIOpen's usual cache cannot be written on $(nodes_in <<<"$found" | paste -sd,), so this job uses $private."
}

# The job goes on whatever these say.
report_the_rest() {
    local found
    found=$(matching '"type":"check".*"outcome":"(suspect|fail|software|void)"')
    ! $is_mended || found=$(grep -v '"cause":"miopen-unwritable"' <<<"$found")
    if [[ -n $found ]]; then
        reason=$(describe "${found%%$'\n'*}")
        say "the job goes on, despite this. $reason"
        save warned "$reason"
    elif found=$(matching '"outcome":"could-not-run"') || (($(matching '"type":"verdict"' | wc -l) < node_count)); then
        reason="The check gave no answer on some nodes."
        [[ -z $found ]] || reason=$(describe "${found%%$'\n'*}")
        say "the job goes on, but its GPUs could not be checked. $reason"
        save unchecked "$reason"
    else
        save passed ''
    fi
}

# give_up WHY: the job cannot be moved.
give_up() {
    if $is_faulty; then
        say "the script was not started, since a GPU is faulty. $reason The job cannot move, as $1."
        save stopped "$reason The job cannot move, as $1."
        keep_waiting_tasks_off "$excluded"
        echo "exit 1"
    else
        mend_miopen
        say "the job goes on, despite this. $reason It cannot move, as $1."
        save warned "$reason It cannot move, as $1."
    fi
}

guard() {
    if [[ -z $job ]]; then
        say "no GPU was checked, since this is not a Slurm job."
        return
    fi
    recall_moves
    [[ $1 != --ignore-avoided ]] && find_known_faults && plan_move && ask_for_move && return
    check_nodes
    judge
    if ((${#bad_nodes[@]} == 0)); then
        mend_miopen
        report_the_rest
    elif plan_move; then
        ask_for_move
    else
        give_up "$obstacle"
    fi
}

case ${2:-} in
    --node) check_this_node "${@:3}" ;;
    --move) move "$3" "$4" ;;
    --again)
        is_outside=true outside_part=${4:-} SLURM_JOB_NUM_NODES=$3 check_nodes --shared
        judge
        save asked "$reason"
        ;;
    *) guard "${2:-}" ;;
esac </dev/null
