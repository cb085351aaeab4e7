#!/bin/bash
#SBATCH --job-name=sweep
#SBATCH --output=%x-%A_%a.out
#SBATCH --time=00:30:00
#SBATCH --nodes=1
#SBATCH --gres=gpu:1
#SBATCH --cpus-per-task=4
#SBATCH --mem=16G
#SBATCH --array=0-3%2

# One value for each index of --array. The %2 above lets two tasks run at once.
rates=(0.1 0.03 0.01 0.003)
rate=${rates[$SLURM_ARRAY_TASK_ID]}

# Put your own command here, such as: python3 train.py --lr "$rate"
printf 'Task %s has learning rate %s\n' "$SLURM_ARRAY_TASK_ID" "$rate"
