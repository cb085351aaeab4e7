# shellcheck shell=bash
# Runs on each node of the job, and asks the GPU tool once for each line of input. It ends when the lines stop, so it
# cannot outlive the app even if srun is killed outright.
export LC_ALL=C
PATH+=":${ROCM_PATH:-/opt/rocm}/bin"
for folder in /opt/rocm*/bin; do PATH+=":$folder"; done

prefix="outrigger-gpus ${SLURMD_NODENAME:-$HOSTNAME}"
silence_seconds=90
most_failures=60

# A tool can hang on a broken GPU.
ask() {
    answer=$(timeout -k 2 20 "$@" </dev/null 2>&1)
    status=$?
}

has_hung() {
    ((status == 124 || status == 137))
}

# Exit codes say little: rocm-smi gives 0 without a driver, and an error if one sensor is missing.
read_gpus() {
    case $1 in
    nvidia-smi)
        local fields=index,name,utilization.gpu,memory.used,memory.total,temperature.gpu,power.draw,power.limit
        ask nvidia-smi "--query-gpu=$fields,mig.mode.current" --format=csv
        [[ $answer == *utilization.gpu*$'\n'[0-9]* && $answer != *Enabled* ]] && return
        # Only the long report has the memory of MIG slices.
        has_hung || ask nvidia-smi -q -x
        [[ $answer == *'<gpu id'* ]]
        ;;
    rocm-smi)
        ask rocm-smi --showuse --showmeminfo vram --showtemp --showpower --showmaxpower --showproductname --json
        [[ $answer == *'"card'[0-9]* ]] && return
        has_hung || ask rocm-smi
        [[ $answer == *GPU%*$'\n'[0-9]* ]]
        ;;
    amd-smi)
        ask amd-smi metric --usage --mem-usage --temperature --power --json
        [[ $answer == *'"gpu"'* ]]
        ;;
    esac
}

# srun keeps only short lines whole when it merges the nodes' output.
report() {
    printf %s "$answer" | base64 -w 600 | while read -r piece; do echo "$prefix + $piece"; done
    echo "$prefix = $1 $status"
}

tools=()
for tool in nvidia-smi rocm-smi amd-smi; do
    type -P "$tool" >/dev/null && tools+=("$tool")
done
if ((${#tools[@]} == 0)); then
    echo "$prefix = none 0"
    exit 0
fi

failures=0
while ((failures++ < most_failures)) && read -r -t "$silence_seconds"; do
    # One image often serves nodes of both vendors, so the first tool that finds a GPU is kept.
    for tool in "${tools[@]}"; do
        if read_gpus "$tool"; then
            tools=("$tool") failures=0
            break
        fi
    done
    report "$tool"
    # After a slow answer, skip the readings that were missed.
    while read -r -t 0 && read -r; do :; done
done
exit 0
