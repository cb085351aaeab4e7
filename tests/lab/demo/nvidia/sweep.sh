#!/bin/bash
#SBATCH --job-name=lr-sweep
#SBATCH --array=0-15%4
#SBATCH --gres=gpu:1g.10gb:1
#SBATCH --time=00:15:00
#SBATCH --output=logs/%x-%A_%a.out

echo "Demo task $SLURM_ARRAY_TASK_ID on a stand-in MIG slice. It computes nothing."
# The first tasks are short, so that the array soon has finished, running and waiting tasks.
trials=$((SLURM_ARRAY_TASK_ID < 3 ? 0 : 30 + SLURM_ARRAY_TASK_ID))
for ((trial = 1; trial <= trials; trial++)); do
    echo "trial $trial of $trials"
    sleep 10
done
