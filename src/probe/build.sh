#!/bin/bash
# Builds the probe for this node's GPUs, or finds it in the cache, and prints the program's path.
set -u -o pipefail

usage() {
    cat <<'END'
Usage: build.sh [OPTION]...
Builds the GPU probe, or finds it in the cache, and prints the program's path.

  --compiler PATH    hipcc or nvcc (default: the one for this node's GPUs)
  --vendor NAME      amd or nvidia, for a machine that has no GPU to tell by
  --arch LIST        targets such as gfx90a or sm_80,sm_90 (default: this node's GPUs)
  --prefix COMMAND   compile behind this shell command, such as "apptainer exec rocm.sif"
  --cache DIR        where builds are kept (default: ~/.cache/outrigger/probe)
  --emulate          build for the CPU, for tests and the demo

Exit status: 0 built, 1 the build failed, 2 wrong usage, 5 no compiler, 6 unsupported GPU.
END
}

fail() {
    printf 'build.sh: %s\n' "$2" >&2
    exit "$1"
}

source_dir=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
compiler='' vendor='' arch='' prefix='' emulate=false
cache=${XDG_CACHE_HOME:-${HOME:-}/.cache}/outrigger/probe
while (($#)); do
    case $1 in
        --help | -h) usage && exit ;;
        --emulate) emulate=true ;;
        --compiler | --vendor | --arch | --prefix | --cache)
            (($# > 1)) || fail 2 "$1 needs a value."
            printf -v "${1#--}" %s "$2"
            shift
            ;;
        *) fail 2 "unknown option '$1'. See --help." ;;
    esac
    shift
done

# The prefix is shell text by design. The arguments stay words.
prefixed() { bash -c "$prefix \"\$@\"" build.sh "$@"; }

find_compiler() {
    local candidate
    local amd=(hipcc "${ROCM_PATH:-/opt/rocm}/bin/hipcc") nvidia=(nvcc "${CUDA_HOME:-/usr/local/cuda}/bin/nvcc")
    local candidates=("${amd[@]}" "${nvidia[@]}")
    if $emulate; then
        candidates=(g++ c++ clang++)
    elif [[ $vendor == amd || $arch == gfx* || (-z $vendor$arch && -e /dev/kfd && ! -e /dev/nvidiactl) ]]; then
        candidates=("${amd[@]}")
    elif [[ $vendor == nvidia || $arch == sm_* || -e /dev/nvidiactl ]]; then
        candidates=("${nvidia[@]}")
    fi
    for candidate in "${candidates[@]}"; do
        prefixed "$candidate" --version >/dev/null 2>&1 && compiler=$candidate && return
    done
    fail 5 "found none of: ${candidates[*]}. Load the ROCm or CUDA module, or name a container with --prefix."
}

# The driver writes gfx90a as 90010. A job may read only the entries of its own GPUs.
amd_targets() {
    local version
    sed -n 's/^gfx_target_version \([1-9]\)/\1/p' /sys/class/kfd/kfd/topology/nodes/*/properties 2>/dev/null |
        while read -r version; do
            printf 'gfx%d%x%x\n' $((version / 10000)) $((version / 100 % 100)) $((version % 100))
        done
}

# The MI300 came with ROCm 6, and the MI350 with ROCm 7.
usual_amd_targets() {
    local targets=gfx906,gfx908,gfx90a release=0
    [[ ! $version =~ HIP\ version:\ ([0-9]+) ]] || release=${BASH_REMATCH[1]}
    ((release < 6)) || targets+=,gfx942
    ((release < 7)) || targets+=,gfx950
    echo "$targets"
}

nvidia_targets() {
    timeout 60 nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null |
        sed -n 's/^\([0-9]*\)\.\([0-9]\)$/sm_\1\2/p'
}

# Sets `flags`. Where the GPUs cannot be seen, as on a login node, it builds for the usual ones.
choose_flags() {
    local target targets known
    if $emulate; then
        flags=(-O1 -ffp-contract=off)
    elif [[ $version == *"Cuda compilation tools"* && $version != *HIP* ]]; then
        flags=(-x cu -O2 --fmad=false -ldl)
        known=$(prefixed "$compiler" --list-gpu-code 2>/dev/null)
        [[ -n $arch ]] || arch=$(nvidia_targets | sort -u | paste -sd,)
        [[ -n $arch ]] || arch=$(grep -xE 'sm_(70|75|80|89|90|100|120)' <<<"$known" | paste -sd,)
        IFS=, read -ra targets <<<"${arch:-sm_70}"
        for target in "${targets[@]}"; do
            [[ $target =~ ^sm_([7-9][0-9]|[1-9][0-9][0-9])$ ]] || fail 6 "nvcc builds the probe for sm_70 and later, not $target."
            # The driver compiles the PTX for a GPU that is newer than this nvcc.
            ((${target#sm_} <= 80)) || grep -qx "$target" <<<"$known" || target=sm_80
            # Hopper's own matrix instruction needs a target of its own, which came with CUDA 12.
            if [[ $target == sm_90 && $version != *"release 11."* ]]; then
                flags+=("-gencode=arch=compute_90a,code=sm_90a")
            else
                flags+=("-gencode=arch=compute_${target#sm_},code=[$target,compute_${target#sm_}]")
            fi
        done
    else
        flags=(-O2 -ffp-contract=off)
        [[ -n $arch ]] || arch=$(amd_targets | sort -u | paste -sd,)
        [[ -n $arch ]] || arch=$(usual_amd_targets)
        IFS=, read -ra targets <<<"$arch"
        for target in "${targets[@]}"; do
            [[ $target =~ ^gfx(906|908|90a|942|950)$ ]] ||
                fail 6 "hipcc builds the probe for gfx906, gfx908, gfx90a, gfx942 and gfx950, not $target."
            flags+=("--offload-arch=$target")
        done
    fi
}

[[ -n $compiler ]] || find_compiler
[[ $compiler == [!/]*/* ]] && compiler=$PWD/$compiler
version=$(prefixed "$compiler" --version 2>/dev/null) || fail 5 "$compiler does not run. Load its module, or name another."
choose_flags

key=$({
    cat -- "$source_dir"/*.h "$source_dir/main.cpp"
    printf '%s\n' "$prefix" "$version" "${flags[@]}" "$(uname -m)"
} | sha256sum) || fail 1 "cannot read the source in $source_dir."
umask 077
mkdir -p -- "$cache" || fail 1 "cannot create $cache. Name another folder with --cache."
program=$(cd -- "$cache" && pwd)/outrigger-probe-${key:0:20}

if [[ ! -x $program ]]; then
    # The lock only avoids duplicate builds, since some network file systems have no locks. The rename is what makes
    # builds safe.
    { exec 9>>"$cache/lock" && flock -w 300 9; } 2>/dev/null
    if [[ ! -x $program ]]; then
        partial=$(mktemp -- "$program.partial-XXXXXXXX") || fail 1 "cannot write in $cache. Name another folder with --cache."
        trap 'rm -f -- "$partial"' EXIT
        (cd -- "$source_dir" && prefixed "$compiler" -std=c++17 main.cpp "${flags[@]}" -o "$partial" >&2 9>&-) ||
            fail 1 "$compiler could not build the probe."
        { chmod u+x -- "$partial" && mv -f -- "$partial" "$program"; } || fail 1 "cannot write $program."
        # The cache may hold other files, so only names of the exact form made above are deleted.
        find "$cache" -maxdepth 1 -type f -mtime +90 -regextype posix-extended \
            -regex '.*/outrigger-probe-[0-9a-f]{20}(\.partial-[0-9A-Za-z]{8}|\.rates)?' -delete
    fi
fi
touch -c -- "$program" "$program.rates" 2>/dev/null
printf '%s\n' "$program"
