#!/usr/bin/env bash
# fuzz.sh [SECONDS] [TARGET]...: runs libFuzzer on each target of tests/fuzz, by default on all for ten minutes each.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/build.sh
source scripts/build.sh

seconds=${1:-600}
targets=("${@:2}")
((${#targets[@]})) || mapfile -t targets < <(ls tests/fuzz/seeds)
declare -A sources_of=([words]="src/core src/sites src/slurm/gres.cpp" [scripts]="src/script resources/sbatch"
    [slurm]="src/slurm src/history" [logs]="src/diagnosis src/notebooks resources/rules"
    [reports]="src/health src/gpuuse src/environment" [streams]="src/terminal")
declare -A more_seeds_of=([words]=resources/sites [scripts]=resources/templates)

install_packages clang-19 libclang-rt-19-dev llvm-19
build fuzz fuzzer
failed=()
for target in "${targets[@]}"; do
    folder=build/fuzz/runs/$target
    mkdir -p "$folder/corpus"
    # Qt is not instrumented, so the fuzzer cannot learn the words that it compares. The sources have them.
    # shellcheck disable=SC2086 # several folders
    LC_ALL=C grep -rhoE '"[] !#-[^-~]{2,60}"' ${sources_of[$target]} | sort -u >"$folder/words"
    say "Fuzzing $target; see $folder/log"
    FUZZ_TARGET=$target build/fuzz/bin/fuzzer "-max_total_time=$seconds" -timeout=20 -max_len=4096 \
        "-dict=$folder/words" "-artifact_prefix=$folder/" \
        "$folder/corpus" "tests/fuzz/seeds/$target" ${more_seeds_of[$target]:+"${more_seeds_of[$target]}"} \
        >"$folder/log" 2>&1 || failed+=("$target")
    tail -n 1 "$folder/log"
done
((${#failed[@]} == 0)) || die "these targets found a fault: ${failed[*]}"
