# shellcheck shell=bash
# The environment checks. They concern this user on this node, need no GPU, and change no file but their own.
# Each check_* prints its records, and returns 1 if it has a finding, or 3 if it could not run.
# Source records.sh first.

device_dir=/dev
# How many GPUs must have a device here. The sourcing script may set it.
expected_devices=0

temp_dir() { printf '%s\n' "${TMPDIR:-${TMP:-${TEMP:-${TEMPDIR:-/tmp}}}}"; }

nearest_existing() {
    local path=$1
    while [[ ! -e $path ]]; do
        path=$(dirname -- "$path")
    done
    printf '%s\n' "$path"
}

filesystem_magic() { stat -f -c %t -- "$1" 2>/dev/null; }

# These are the network file systems that MIOpen knows: NFS, Lustre, Ceph, SMB, SMB2, CIFS, AFS, OCFS2 and Coda. Its
# list lacks GPFS and BeeGFS.
is_network_filesystem() {
    case $(filesystem_magic "$(nearest_existing "$1")") in
        6969 | bd00bd0 | c36400 | 517b | fe534d42 | ff534d42 | 5346414f | 7461636f | 73757245) return 0 ;;
        *) return 1 ;;
    esac
}

# miopen_dir OVERRIDE DEFAULT: since ROCm 5.7, a default on a network file system gives way to the bare temporary
# folder, which all users of the node share.
miopen_dir() {
    if [[ -n $1 ]]; then
        printf '%s\n' "$1"
    elif is_network_filesystem "$2"; then
        temp_dir
    else
        printf '%s\n' "$2"
    fi
}

is_nvidia_node() { [[ -e $device_dir/nvidiactl && ! -e $device_dir/kfd ]]; }

# The kernel's fs.protected_regular refuses to open another user's file in a sticky folder for creating, which is how
# MIOpen and SQLite open theirs, whatever its mode.
can_write_file() {
    local folder=${1%/*} protected=0
    [[ -r $1 && -w $1 ]] || return 1
    [[ -r /proc/sys/fs/protected_regular ]] && read -r protected </proc/sys/fs/protected_regular
    [[ $protected == 0 || -O $1 || ! -k $folder || $(stat -c %u -- "$1") == "$(stat -L -c %u -- "$folder")" ]]
}

can_create_in() {
    local folder
    folder=$(nearest_existing "$1")
    [[ -d $folder && -w $folder && -x $folder ]]
}

describe_files() {
    local path owner mode list=
    for path in "$@"; do
        read -r owner mode < <(stat -L -c '%U %04a' -- "$(nearest_existing "$path")")
        list+="${list:+,}{\"path\":$(json_string "$path"),\"owner\":$(json_string "$owner"),\"mode\":\"$mode\"}"
    done
    printf ',"files":[%s]' "$list"
}

check_miopen() {
    begin_check miopen
    if is_nvidia_node && [[ -z ${MIOPEN_USER_DB_PATH:-}${MIOPEN_CUSTOM_CACHE_DIR:-} ]]; then
        end_check miopen skipped not-present "MIOpen is for AMD GPUs, and this node has NVIDIA's."
        return
    fi
    local databases cache locks path shared=false blocked=() folders files
    databases=$(miopen_dir "${MIOPEN_USER_DB_PATH:-}" "${HOME:-}/.config/miopen")
    cache=$(miopen_dir "${MIOPEN_CUSTOM_CACHE_DIR:-}" "${HOME:-}/.cache/miopen")
    locks=$(temp_dir)/miopen-lockfiles
    [[ $databases == "$(temp_dir)" || $cache == "$(temp_dir)" ]] && shared=true

    folders=("$databases")
    [[ $cache == "$databases" ]] || folders+=("$cache")
    [[ -e $locks ]] && folders+=("$locks")
    for path in "${folders[@]}"; do
        can_create_in "$path" || blocked+=("$path")
    done
    files=("$databases"/*.{udb,udb-wal,udb-shm,udb.txt,ufdb.txt} "$cache"/*.ukdb{,-wal,-shm})
    # The default cache has a folder for each MIOpen version.
    [[ $cache == "${HOME:-}/.cache/miopen" ]] && files+=("$cache"/*/*.ukdb{,-wal,-shm})
    for path in "${files[@]}"; do
        [[ ! -e $path ]] || can_write_file "$path" || blocked+=("$path")
    done

    local fields
    fields=",\"databaseDir\":$(json_string "$databases"),\"cacheDir\":$(json_string "$cache"),\"sharedTemp\":$shared"
    if ((${#blocked[@]} == 0)); then
        end_check miopen pass '' "MIOpen's databases can be written." "$fields"
        return
    fi
    end_check miopen fail miopen-unwritable "You cannot write ${blocked[0]}, where MIOpen keeps its data. Point \
MIOPEN_USER_DB_PATH, MIOPEN_CUSTOM_CACHE_DIR and TMPDIR at a private folder." \
        "$fields$(describe_files "${blocked[@]:0:20}")"
    return 1
}

check_temp_space() {
    begin_check temp-space
    local folder file fields blocks block_size free
    folder=$(temp_dir)
    fields=",\"path\":$(json_string "$folder")"
    if ! file=$(mktemp -- "$folder/outrigger.XXXXXXXX" 2>/dev/null); then
        end_check temp-space fail temp-unwritable "You cannot create files in $folder. Set TMPDIR to another folder." \
            "$fields"
        return 1
    fi
    rm -f -- "$file"
    read -r blocks block_size < <(stat -f -c '%a %S' -- "$folder")
    free=$((blocks * block_size))
    fields+=",\"freeBytes\":$free"
    if ((free < 64 << 20)); then
        end_check temp-space fail temp-full "$folder is full. Set TMPDIR to another folder." "$fields"
        return 1
    elif ((free < 1 << 30)); then
        end_check temp-space warning temp-low "$folder has only $((free >> 20)) MiB free." "$fields"
    else
        end_check temp-space pass '' "$folder has room." "$fields"
    fi
}

count_gpu_devices() {
    local path count=0
    for path in "$device_dir"/nvidia[0-9]* "$device_dir"/dri/renderD*; do
        [[ $path == */dri/* ]] && is_nvidia_node && continue
        [[ -e $path ]] && count=$((count + 1))
    done
    echo "$count"
}

# Only the drivers' control devices are opened: Slurm rightly denies the devices of GPUs that belong to other jobs.
check_device_access() {
    begin_check device-access
    local path found=false denied=() count
    for path in "$device_dir"/{kfd,nvidiactl,nvidia-uvm}; do
        [[ -e $path ]] || continue
        found=true
        [[ -r $path && -w $path ]] || denied+=("$path")
    done
    count=$(count_gpu_devices)
    if ((${#denied[@]})); then
        end_check device-access fail device-denied \
            "You may not open ${denied[0]}. Ask the cluster's support for access to it." "$(describe_files "${denied[@]}")"
        return 1
    elif ((expected_devices > 0)) && ! $found; then
        end_check device-access could-not-run no-gpu "This node should have GPUs, and has no GPU driver's device." \
            ",\"expected\":$expected_devices,\"found\":0"
        return 3
    elif ((count < expected_devices)); then
        end_check device-access could-not-run gpus-missing \
            "This node has devices for $count of $expected_devices GPUs." ",\"expected\":$expected_devices,\"found\":$count"
        return 3
    elif $found; then
        end_check device-access pass '' "The GPU driver can be opened."
    else
        end_check device-access skipped not-present "This node has no GPU driver's device."
    fi
}

# ROCm applies ROCR_VISIBLE_DEVICES first, and counts HIP_ or CUDA_VISIBLE_DEVICES from 0 in what is left.
check_visibility() {
    begin_check visibility
    local name list='' fields first=ROCR_VISIBLE_DEVICES second=CUDA_VISIBLE_DEVICES left chosen index
    for name in {ROCR,HIP,CUDA}_VISIBLE_DEVICES GPU_DEVICE_ORDINAL; do
        [[ -n ${!name+set} ]] && list+="${list:+,}\"$name\":$(json_string "${!name}")"
    done
    fields=",\"variables\":{$list}"
    if is_nvidia_node; then
        first=$second
    elif [[ -n ${HIP_VISIBLE_DEVICES:-} ]]; then
        second=HIP_VISIBLE_DEVICES
    fi
    if [[ ${SLURM_GPUS_ON_NODE:-0} != 0 && ${!first-unset} == '' ]]; then
        end_check visibility fail masks-empty "$first is empty, which hides the job's GPUs. Do not set it." "$fields"
        return 1
    fi
    if [[ $first != "$second" && -n ${!first:-} && -n ${!second:-} ]]; then
        IFS=, read -ra left <<<"${!first}"
        IFS=, read -ra chosen <<<"${!second}"
        for index in "${chosen[@]}"; do
            [[ $index =~ ^[0-9]{1,9}$ ]] || continue
            ((10#$index >= ${#left[@]})) || continue
            end_check visibility fail masks-conflict "$second=${!second} counts within $first=${!first}, so it hides \
GPUs. Unset $second." "$fields"
            return 1
        done
    fi
    end_check visibility pass '' "The visibility variables agree." "$fields"
}

check_environment() {
    local status=0
    check_miopen || status=1
    check_temp_space || status=1
    check_device_access || status=$((status ? status : $?))
    check_visibility || status=1
    return $status
}
