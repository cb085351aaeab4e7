#!/bin/bash
#SBATCH --job-name=spirals
#SBATCH --output=logs/%x-%j.out
#SBATCH --time=00:10:00

python3 train.py "$@"
