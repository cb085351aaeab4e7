#!/usr/bin/env bash
set -euo pipefail
mkdir -p logs
training=$(sbatch --parsable train.sh)
sbatch --quiet "--dependency=afterok:$training" evaluate.sh
sbatch --quiet preprocess.sh
sbatch --quiet export.sh
