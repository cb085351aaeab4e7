#!/bin/bash
#SBATCH --job-name=vit-evaluate
#SBATCH --account=lab-gpu
#SBATCH --partition=gpu-dev
#SBATCH --gpus=1
#SBATCH --time=00:10:00
#SBATCH --output=logs/%x-%j.out

echo "Demo job: it started once the training had ended well."
sleep 60
