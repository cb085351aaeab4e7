#!/bin/bash
# Checks this node: the environment, the GPUs, and the user's own PyTorch. docs/probe-records.md describes the output.
set -u

usage() {
    cat <<'END'
Usage: run.sh [OPTION]...
Checks this node's environment and GPUs, and prints what it finds as JSON lines. Run it inside a job.

  --environment-only         needs no GPU, compiler or Python
  --guard                    only the checks that fit before a job, with no build
  --shared                   other processes may use the GPUs
  --soak SECONDS             repeat the GPU checks for this long (default: one quick pass)
  --python COMMAND           also check PyTorch, run by this shell command, such as "python3"
  --shape BATCH,IN,OUT       one more nn.Linear shape for that
  --prefix COMMAND           compile and run behind this shell command, such as "apptainer exec --rocm rocm.sif"
  --compiler PATH            hipcc or nvcc (default: the one for this node's GPUs)
  --arch LIST                targets such as gfx90a or sm_80,sm_90 (default: this node's GPUs)
  --cache DIR                where builds are kept (default: ~/.cache/outrigger/probe)
  --expect-gpus N            how many GPUs must be there (default: SLURM_GPUS_ON_NODE)
  --deadline SECONDS         the longest that one check may take (default: 60)
  --python-deadline SECONDS  the same for all PyTorch checks together (default: 300)
  --memory-percent N         the share of free GPU memory to test (default: 93)
  --seed N                   repeat the data of an earlier run
  --emulate                  run the kernels on the CPU, for tests and the demo
  --binary PATH              run this build of the program
  --failed-setup STATUS      check nothing, and report that the job's set-up ended with this status
  --inject KIND[,KEY=VALUE]  plant a fault: bit nan once stuck alias hang crash blind batch

Exit status: 0 no fault found, 1 fault, 2 wrong usage, 3 incomplete, 4 suspect.
END
}

here=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source-path=SCRIPTDIR source=records.sh
. "$here/records.sh"
# shellcheck source-path=SCRIPTDIR source=environment.sh
. "$here/environment.sh"

wrong_usage() {
    printf 'run.sh: %s. See --help.\n' "$1" >&2
    exit 2
}

parse_arguments() {
    level=quick python='' prefix='' seed=$((RANDOM << 15 | RANDOM))
    binary=${OUTRIGGER_PROBE_BINARY:-} inject=${OUTRIGGER_PROBE_INJECT:-}
    [[ ${OUTRIGGER_PROBE_EMULATE:-} == 1 ]] && emulated=true
    local environment_only=false
    expected_gpus='' failed_setup=''
    build_options=() program_options=() python_options=()
    while (($#)); do
        case $1 in
            --help | -h) usage && exit ;;
            --environment-only) environment_only=true && shift && continue ;;
            --emulate) emulated=true && shift && continue ;;
            --guard) level=guard program_options+=(--level guard) && shift && continue ;;
            --shared) program_options+=(--shared) && shift && continue ;;
            --soak | --expect-gpus | --deadline | --memory-percent | --seed | --python-deadline | --failed-setup)
                [[ ${2:-} =~ ^(0|[1-9][0-9]{0,14})$ ]] || wrong_usage "$1 needs a whole number"
                ;;
            --shape) [[ ${2:-} =~ ^([1-9][0-9]*,){2}[1-9][0-9]*$ ]] || wrong_usage "$1 needs BATCH,IN,OUT, such as 8,768,3072" ;;
            --python | --prefix | --binary | --inject | --compiler | --arch | --cache)
                (($# > 1)) || wrong_usage "$1 needs a value"
                ;;
            *) wrong_usage "unknown option '$1'" ;;
        esac
        case $1 in
            --python | --prefix | --binary | --inject | --seed) printf -v "${1#--}" %s "$2" ;;
            --compiler | --arch | --cache) build_options+=("$1" "$2") ;;
            --shape) python_options+=("$1" "$2") ;;
            --python-deadline) python_options+=(--deadline "$2") ;;
            --failed-setup) failed_setup=$2 ;;
            *) program_options+=("$1" "$2") ;;
        esac
        [[ $1 == --expect-gpus ]] && expected_gpus=$2
        [[ $1 == --soak && $2 != 0 ]] && level=soak
        shift 2
    done
    $environment_only && level=environment
    build_options+=(--prefix "$prefix")
    program_options+=(--seed "$seed")
    python_options+=(--seed "$seed" --node "$node")
}

# Passes the fault on, unless it is meant for another node.
arm_injection() {
    [[ -z ${OUTRIGGER_PROBE_SYSFS:-} || $level == environment ]] || injected=true
    if [[ $inject =~ ^(.*),node=([^,]*)(.*)$ ]]; then
        [[ ${BASH_REMATCH[2]} == "$node" ]] || return 0
        inject=${BASH_REMATCH[1]}${BASH_REMATCH[3]}
    fi
    [[ -n $inject && $level != environment ]] || return 0
    [[ $inject != batch* || -n $python ]] || wrong_usage "the fault 'batch' needs --python"
    injected=true
    program_options+=(--inject "$inject")
    python_options+=(--inject "$inject")
}

# relay COMMAND...: passes its records on, and sets `result` to the verdict of its summary, if it gave one. The exit
# status is not enough, since a container or loader that fails also exits with 1.
relay() {
    local line pattern='^\{"v":1,"type":"(summary|framework-summary)".*"verdict":"([a-z-]+)"'
    result='' relay_status=''
    while IFS= read -r line; do
        case $line in
            '{"v":'*) printf '%s\n' "$line" ;;
            *relay-status=*) relay_status=${line##*=} && break ;;
            *) printf '%s\n' "$line" >&2 ;;
        esac
        [[ $line =~ $pattern ]] && result=${BASH_REMATCH[2]}
        [[ -n $result && $line == *'"void":true'* ]] && void=true
    done < <(
        "$@" </dev/null
        echo "relay-status=$?"
    )
}

# behind PREFIX COMMAND...: runs the command after the prefix. It ends if any command of the prefix fails, such as the
# first in "module load x; python3".
behind() {
    local stop="trap 'outrigger_status=\$?; ((\${#BASH_SOURCE[@]})) || exit \$outrigger_status' ERR"
    bash -c "$stop; $1 \"\$@\"" run.sh "${@:2}"
}

check_setup() {
    local what="A set-up command or module" status=$failed_setup
    # Only this level needs to try the prefix, since the others run the probe with it.
    if [[ -z $status && $level == environment && -n $prefix ]]; then
        what="The prefix"
        behind "$prefix" true </dev/null >&2 || status=$?
    fi
    [[ -n $status ]] || return 0
    end_check setup could-not-run setup-failed "$what ended with status $status."
    return 1
}

# The other levels open the GPUs themselves, and emulated ones have no devices.
expect_devices() {
    [[ $level == environment ]] && ! $emulated || return 0
    local granted
    IFS=, read -ra granted <<<"${SLURM_STEP_GPUS:-${SLURM_JOB_GPUS:-}}"
    expected_devices=${expected_gpus:-${SLURM_GPUS_ON_NODE:-${#granted[@]}}}
    # MIG slices share a device.
    [[ ${CUDA_VISIBLE_DEVICES:-} == MIG-* ]] && expected_devices=1
}

build_program() {
    # Without a driver there is nothing to build for.
    if ! $emulated && [[ ! -e /dev/kfd && ! -e /dev/nvidiactl ]]; then
        end_check gpu-count could-not-run no-gpu "This node has no GPU driver's device." ',"found":0'
        return 1
    fi
    begin_check build
    if [[ $level == guard ]]; then
        end_check build could-not-run not-built "The probe has not been built for these GPUs."
        return 1
    fi
    $emulated && build_options+=(--emulate)
    binary=$(bash "$here/build.sh" "${build_options[@]}")
    case $? in
        0) end_check build pass '' "The probe is built." && program_options+=(--rates "$binary.rates") && return ;;
        5) end_check build could-not-run no-compiler "Found no hipcc or nvcc. Load its module, or name a container." ;;
        6) end_check build could-not-run unsupported-gpu "The probe does not support this GPU's architecture." ;;
        *) end_check build could-not-run build-failed "The probe could not be built. Standard error has the reason." ;;
    esac
    return 1
}

check_hardware() {
    hardware=incomplete
    [[ -n $binary ]] || build_program || return
    relay behind "$prefix" "$binary" "${program_options[@]}"
    [[ -z $result && $relay_status == 2 ]] && exit 2
    [[ -n $result ]] || end_check build could-not-run no-result \
        "The program ended with status $relay_status and no result. Standard error has the reason."
    hardware=${result:-incomplete}
}

# MIOpen gets a private folder, or this check could leave a file that blocks the next user of the node.
check_framework() {
    local private name
    framework=incomplete
    if ! private=$(mktemp -d); then
        end_check torch could-not-run temp-unwritable "There is no temporary folder for PyTorch's kernels."
        return
    fi
    for name in {,APPTAINERENV_,SINGULARITYENV_}{MIOPEN_USER_DB_PATH,MIOPEN_CUSTOM_CACHE_DIR,TMPDIR}; do
        local -x "$name=$private"
    done
    relay behind "$python" "$here/framework.py" "${python_options[@]}"
    rm -rf -- "$private"
    [[ -n $result ]] || end_check torch could-not-run no-python \
        "'$python' ended with status $relay_status and no result. Standard error has the reason."
    framework=${result:-incomplete}
}

finish() {
    local parts=" $environment $hardware $framework " verdict=no-fault-found status=0 detail="No fault found."
    if $void && [[ $environment != fault ]]; then
        verdict=incomplete status=3 detail="A planted error went unseen, so this run proves nothing."
    elif [[ $hardware == fault ]] && ! $void; then
        verdict=fault status=1 detail="A GPU is faulty."
    elif [[ $environment == fault ]]; then
        verdict=fault status=1 detail="Your environment on this node is broken. That says nothing against its GPUs."
    elif [[ $parts == *" suspect "* ]]; then
        verdict=suspect status=4 detail="Something is wrong, but no GPU is proved faulty."
    elif [[ $parts == *" incomplete "* ]]; then
        verdict=incomplete status=3 detail="Not every check could give an answer."
    elif [[ $level == environment ]]; then
        detail="No fault found in the environment. The GPUs were not checked."
    fi
    $injected && detail="[injected] $detail"
    $emulated && detail="[emulated] $detail"
    record verdict ",\"verdict\":\"$verdict\",\"detail\":\"$detail\",\"environment\":\"$environment\",\
\"hardware\":\"$hardware\",\"framework\":\"$framework\""
    exit "$status"
}

parse_arguments "$@"
arm_injection
expect_devices
# The environment checks are real wherever they run.
[[ $level == environment ]] && emulated=false
# Starting a container twice would take the guard too long.
if [[ -n $binary && $level != environment && ($level != guard || -z $prefix) ]]; then
    [[ $(behind "$prefix" "$binary" --help 2>/dev/null) == *"is emulated"* ]] && emulated=true
fi
$emulated && python_options+=(--emulated)

record start ",\"level\":\"$level\",\"seed\":$seed,\"time\":$(date +%s),\"user\":$(json_string "$(id -un 2>/dev/null)")\
${SLURM_JOB_ID:+,\"job\":$(json_string "$SLURM_JOB_ID")}"
environment=no-fault-found hardware=skipped framework=skipped void=false
if ! check_setup; then
    environment=incomplete
    finish
fi
check_environment
case $? in
    0) ;;
    3) environment=incomplete ;;
    *) environment=fault ;;
esac
if [[ $level != environment ]]; then
    check_hardware
    [[ -n $python ]] && check_framework
fi
finish
