#!/bin/bash
#SBATCH --job-name=vit-pretrain
#SBATCH --account=lab-gpu
#SBATCH --partition=gpu-dev
#SBATCH --gres=gpu:8
#SBATCH --time=00:10:00
#SBATCH --output=logs/%x-%j.out
# The first node that suits this job has a faulty GPU, so the guard moves it.
echo "Training on $SLURM_JOB_NODELIST"
for step in {1..10}; do
    echo "step $step loss=0.$((900 / step + 99))"
    sleep 1
done
