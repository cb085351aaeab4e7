#!/usr/bin/env bash
# screenshots.sh [LANGUAGE] [SCALE]: pictures every pane, empty, busy and failed, light and dark, at 1280 x 720.
# English at scale 1 also renews the manual's pictures.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/build.sh
source scripts/build.sh

language=${1:-en} scale=${2:-1}
folder=build/screenshots/$language-$scale
install_test_packages
[[ $language != zh_CN ]] || install_packages fonts-wqy-microhei
build release tour tst_tutorial tst_gpusampling
mkdir -p "$folder" docs/images
QT_QPA_PLATFORM=offscreen QT_SCALE_FACTOR=$scale build/bin/tour "$folder" "$language"
if [[ $language-$scale == en-1 ]]; then
    for pane in jobs projects editor gpus history terminal environment files; do
        cp "$folder/busy-$pane-light.png" "docs/images/$pane.png"
    done
    for name in sweep guard; do cp "$folder/$name-light.png" "docs/images/$name.png"; done
    cp "$folder/dialog-add-cluster-light.png" docs/images/add-cluster.png
    export PICTURES=$PWD/docs/images QT_QPA_PLATFORM=offscreen
    build/tests/bin/tst_tutorial
    build/tests/bin/tst_gpusampling plotsTheJobsOwnGpusAndWarnsOfIdleOnes
fi
say "They are in $folder"
