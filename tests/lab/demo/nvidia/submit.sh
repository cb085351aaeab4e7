#!/usr/bin/env bash
set -euo pipefail
mkdir -p logs
sbatch --quiet sweep.sh
